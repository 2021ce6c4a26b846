"""Builds Locations and the People who belong in them."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import cast, get_args

from noirgen.content.notes import fixed
from noirgen.content.sheets import EntrySheet, LocationSheet, PersonSheet, RoleSheet
from noirgen.content.wording import Dealer
from noirgen.model.cast import Character, Manner, Person, Pronouns
from noirgen.model.place import Fact, Location


def choose_places(
    roles: Sequence[RoleSheet], site: LocationSheet, rng: Random, words: Dealer
) -> list[LocationSheet]:
    """One place for each Role, by preference one where it is a regular; and every fixed one."""
    deck = words.deck([p for p in words.library.locations if p.names and p is not site], rng)
    chosen = []
    for role in [*roles, *roles][: min(len(deck), words.library.game.places or len(roles))]:
        suiting = (each for each in deck if role.id in each.regulars or not each.regulars)
        chosen.append(next(suiting, deck[0]))
        deck.remove(chosen[-1])
    return [*chosen, *(each for each in deck if each.fixed)]


def site_of(entry: EntrySheet, words: Dealer) -> LocationSheet:
    return entry.site or next(each for each in words.library.locations if each.id == entry.at)


def home_sheet(kind: str, words: Dealer) -> LocationSheet:
    return [each for each in words.library.locations if each.belonging and each.id == kind][-1]


def own_place(name: str, fact: str | None, words: Dealer) -> LocationSheet:
    """The player's own Location, on the one sheet that has no names of its own."""
    blank = next(each for each in words.library.locations if not each.names and not each.belonging)
    if not fact:
        return replace(blank, names=name)
    own = Fact(text=fact, told=fixed("own_fact_told", words=fact), edge="talk")
    return replace(blank, names=name, facts=(own,))


def build_location(
    number: int, sheet: LocationSheet, keeper: str | None, owner: str | None, words: Dealer
) -> Location:
    here = f"l{number}"
    location = Location(
        id=here,
        kind=sheet.id,
        name=words.say(sheet.names),
        crowd=sheet.crowd,
        afloat=sheet.afloat,
        hideout=sheet.hideout,
        facts=(words.pick(sheet.facts, words.rng),),
        person=keeper,
        belongs_to=owner,
        extra=nameless(f"x{number}", words.say(sheet.extras), here),
        shots=words.say(sheet.shots),
        returns=sheet.returns,
        camera=sheet.camera,
        stashes=sheet.stashes,
        preposition=sheet.preposition,
    )
    return words.settle(location, {"here": here, "owner": owner or ""})


def nameless(who: str, line: str, base: str) -> Character:
    """Someone known by their job, from a line such as `the night porter | he`."""
    name, pronouns = (half.strip() for half in line.rsplit("|", 1))
    return Character(id=who, name=name, short=name, pronouns=cast(Pronouns, pronouns), base=base)


def build_person(
    who: str, sheet: PersonSheet, base: str | None, target: str, rng: Random, words: Dealer
) -> Person:
    person = Person(
        id=who,
        name="",
        short="",
        pronouns="they",
        age=rng.randint(*sheet.ages),
        trade=sheet.trade,
        look=words.say(sheet.looks),
        busy=sheet.busy,
        manner=rng.choice(get_args(Manner)),
        base=base,
        heritage=sheet.heritage,
        agenda=sheet.agenda,
        purse=sheet.purse,
    )
    return words.settle(person, {"who": who, "target": target} | ({"here": base} if base else {}))
