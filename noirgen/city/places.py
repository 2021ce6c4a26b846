"""Builds Locations and the People who belong in them."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import cast, get_args

from noirgen.content.library import library
from noirgen.content.sheets import LocationSheet, PersonSheet, RoleSheet
from noirgen.content.wording import Wording, fixed
from noirgen.model.cast import Character, Manner, Person, Pronouns
from noirgen.model.dice import shuffled
from noirgen.model.place import Fact, Location


def choose_places(era: str, roles: Sequence[RoleSheet], rng: Random) -> list[LocationSheet]:
    """One place for each Role, by preference one that the Role haunts."""
    deck = shuffled([s for s in library().locations if s.era == era and s.names], rng)
    chosen = []
    for role in roles:
        chosen.append(next((sheet for sheet in deck if sheet.id in role.haunts), deck[0]))
        deck.remove(chosen[-1])
    return chosen


def home_sheet(era: str, kind: str) -> LocationSheet:
    return next(s for s in library().locations if s.belonging and (s.era, s.id) == (era, kind))


def own_place(era: str, name: str, fact: str | None) -> LocationSheet:
    """The player's own Location, on the Era's one sheet that has no names of its own."""
    blank = next(s for s in library().locations if s.era == era and not s.names and not s.belonging)
    if not fact:
        return replace(blank, names=name)
    own = Fact(text=fact, told=fixed("own_fact_told", words=fact), edge="talk")
    return replace(blank, names=name, facts=(own,))


def build_location(
    number: int, sheet: LocationSheet, keeper: str | None, owner: str | None, words: Wording
) -> Location:
    here = f"l{number}"
    location = Location(
        id=here,
        kind=sheet.id,
        name=words.say(sheet.names),
        crowd=sheet.crowd,
        facts=(words.rng.choice(words.allowed(sheet.facts)),),
        person=keeper,
        belongs_to=owner,
        extra=nameless(f"x{number}", words.say(sheet.extras), here),
        shots=words.say(sheet.shots),
        returns=sheet.returns,
        camera=sheet.camera,
        stashes=sheet.stashes,
    )
    return words.settle(location, {"here": here, "owner": owner or ""})


def nameless(who: str, line: str, base: str) -> Character:
    """Someone known by their job, from a line such as `the night porter | he`."""
    name, pronouns = (half.strip() for half in line.split("|"))
    return Character(id=who, name=name, short=name, pronouns=cast(Pronouns, pronouns), base=base)


def build_person(
    who: str, sheet: PersonSheet, base: str | None, target: str, rng: Random, words: Wording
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
        agenda=sheet.agenda,
    )
    return words.settle(person, {"who": who, "target": target} | ({"here": base} if base else {}))
