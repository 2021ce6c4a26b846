"""Replaces one Location, one character or the Crime, and keeps the rest."""

from dataclasses import replace
from typing import TypeVar

from noirgen.city.names import Christening
from noirgen.city.picks import Picks
from noirgen.city.places import build_location, build_person, home_sheet, site_of
from noirgen.city.roles import cast_role
from noirgen.city.town import TOWN_PARTS, regular
from noirgen.content.library import Library
from noirgen.content.notes import speaking
from noirgen.content.sheets import CrimeSheet, PersonSheet
from noirgen.content.wording import Dealer
from noirgen.model.cast import Character, Person, Role, Secret
from noirgen.model.city import City, Town
from noirgen.model.dice import stream
from noirgen.model.errors import OptionError
from noirgen.model.place import Location
from noirgen.mystery.chart import roll_crime
from noirgen.mystery.refile import with_secret
from noirgen.mystery.suspects import life_of, take_secret
from noirgen.prep.generate import commit_crime, without_topics
from noirgen.prep.naming import find, place_names, recast

C = TypeVar("C", bound=Character)
_TRIES = 20


def reroll(city: City, typed: str, library: Library, kind: CrimeSheet | None) -> City:
    """`kind` is the kind of Crime wanted, if it is the Crime that is rolled again."""
    what = find(city, typed, "--reroll", place_names(city) | {"crime": "the Crime"})
    if what == city.crime.location:
        raise OptionError("--reroll: that place belongs to the Crime. Use --reroll crime.")
    if any(each.fixed for each in library.locations) and what in ("crime", *city.places):
        raise OptionError(f"--reroll: the places of {library.game.name} are fixed. Use a new seed.")
    city = replace(city, rerolls=city.rerolls + 1)

    def deal(number: int) -> City:
        again = Again(city, f"{city.seed} reroll {city.rerolls} {number}", library)
        if what == "crime":
            return again.crime(kind)
        if what in city.places:
            return again.location(city.places[what])
        old = city.characters[what]
        return again.role(old) if isinstance(old, Role) else again.person(old)

    with speaking(city.game):
        return without_topics(deal, city.avoid)


class Again:
    def __init__(self, city: City, seed: str, library: Library) -> None:
        self.city, self.seed, self.library = city, seed, library
        self.rng = stream(seed, "again")
        self.words = Dealer(library, stream(seed, "words"), city.avoid)
        self.names = Christening(seed, library.names, (*city.roles, *city.people))

    def crime(self, kind: CrimeSheet | None) -> City:
        city = self.city
        rolls = (roll_crime(len(city.locations) - 1, kind, self.words) for _ in range(_TRIES))
        rolled = min(rolls, key=lambda each: each.entries[0].id in city.crime.entries)
        entry, old_site = rolled.entries[0], city.places[city.crime.location]
        keeper = city.characters[old_site.person or ""]
        place = site_of(entry, self.words)
        site = build_location(1, place, keeper.id, None, self.words)
        for old, sheets in (
            (keeper, place.keepers),
            (city.characters[city.crime.victim], [entry.victim]),
        ):
            city = recast(
                city, self.names.name(self._built(old, self.words.pick(sheets, self.rng)))
            )
        town = Town(
            roles=city.roles,
            hooks=tuple(hook for hook in city.hooks if city.crime.victim not in hook.between),
            locations=(site, *city.locations[1:]),
            people=city.people,
            toughs=city.toughs,
            parts={key: value for key, value in city.parts.items() if key in TOWN_PARTS},
        )
        when = city.crime.when
        return replace(city, **commit_crime(self.seed, town, rolled, city.stance, when, self.words))

    def location(self, old: Location) -> City:
        """Its Person keeps their name and their part in the case, and takes up its trade."""
        city = self.city
        if old.belongs_to:
            sheet = replace(home_sheet(old.kind, self.words), names=old.name)
            fresh = [fact for fact in sheet.facts if fact.edge != old.facts[0].edge]
            sheet = replace(sheet, facts=tuple(fresh) or sheet.facts)
        else:
            kinds = {place.kind for place in city.locations}
            unused = [
                each for each in self.library.locations if each.names and each.id not in kinds
            ]
            sheet = self.words.pick(unused, self.rng)
            was = city.characters[old.person or ""]
            keeper = self._built(was, self.words.pick(sheet.keepers, self.rng))
            kept = {key: getattr(was, key) for key in ("name", "short", "pronouns", "manner")}
            city = recast(city, replace(keeper, **kept))
        new = build_location(int(old.id[1:]), sheet, old.person, old.belongs_to, self.words)
        return replace(city, locations=tuple(new if p is old else p for p in city.locations))

    def role(self, old: Role) -> City:
        """Another Role of the same age, who inherits the Hooks and any Location."""
        new = self.successor(old)
        return self._refiled(new, new.secret)

    def successor(self, old: Role) -> Role:
        cast, library = {role.sheet for role in self.city.roles}, self.library
        sheets = library.featured.roles if library.game.own_cast else library.roles
        able = [each for each in sheets if each.part == old.part]
        deck = self.words.deck([each for each in able if each.id not in cast] or able, self.rng)
        sheet = min(deck, key=lambda each: not each.ages[0] <= old.age <= each.ages[1])
        home = tuple(each for each in old.belongings if each.place)
        small = tuple(each for each in sheet.belongings if not each.place)
        sheet = replace(sheet, belongings=small, picks=min(len(small), sheet.picks - len(home)))
        new = cast_role(old.id, sheet, 0, Picks(), self.seed, self.words)
        new = replace(new, age=old.age, base=old.base, belongings=(*new.belongings, *home))
        return self.names.name(new)

    def person(self, old: Character) -> City:
        sheets = self._sheets_for(old)
        others = [each for each in sheets if each.trade != old.trade] or sheets
        new = self._built(old, self.words.pick(others, self.rng))
        # A Hook may depend on how old they are.
        if any(old.id in hook.between for hook in self.city.hooks):
            new = replace(new, age=old.age)
        return self._refiled(self.names.name(new), None)

    def _sheets_for(self, who: Character) -> list[PersonSheet]:
        city, library = self.city, self.library
        entry = next((each for each in library.entries if each.id == city.crime.entries[0]), None)
        kept = next((place.kind for place in city.locations if place.person == who.id), None)
        places = [*library.locations, *([entry.site] if entry and entry.site else [])]
        sheets = {
            city.parts["cop"]: list(library.cops),
            city.parts["heavy"]: list(library.heavies),
            city.crime.victim: [entry.victim] if entry else [],
        }.get(who.id, [keeper for place in places if place.id == kept for keeper in place.keepers])
        if who in city.insiders or (who.base and not kept):
            sheets = [regular(self.words.pick(library.roles, self.rng), self.rng, self.words)]
        if not sheets:
            raise OptionError(f"--reroll: {who.name} came from a pack. Give --pack again.")
        return sheets

    def _built(self, old: Character, sheet: PersonSheet) -> Person:
        around = (*self.city.roles[1:], *self.city.people)
        target = self.rng.choice([each.id for each in around if each.base and each.id != old.id])
        return build_person(old.id, sheet, old.base, target, self.rng, self.words)

    def _refiled(self, who: Character, secret: Secret | None) -> City:
        city = recast(self.city, who)
        if who.id not in city.suspects:
            return city
        haunts = {suspect.secret.haunt for suspect in city.case.suspects}
        if not secret or secret.haunt in haunts:
            unused = [each for each in self.library.secrets if each.haunt not in haunts]
            dealt = take_secret(
                city, who.id, self.words.deck(unused, self.rng), life_of(city, who.id)
            )
            secret = self.words.settle(dealt, {"who": who.id})
        return replace(city, case=with_secret(city.case, who.id, secret, self.words))
