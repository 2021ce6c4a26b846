"""A City: everything that is settled before the first Scene."""

from dataclasses import dataclass, replace
from functools import cached_property

from noirgen.model.case import Case, Crime
from noirgen.model.cast import Character, Hook, Person, Role, Seat
from noirgen.model.era import Almanac, Season, Stock, Trouble
from noirgen.model.past import Past
from noirgen.model.place import Location


@dataclass(frozen=True, kw_only=True)
class Town:
    """The City before its Crime is cast."""

    roles: tuple[Role, ...]
    hooks: tuple[Hook, ...]
    locations: tuple[Location, ...]
    people: tuple[Person, ...]
    # Nameless muscle, who know things and have to be made to say them.
    toughs: tuple[Character, ...]
    # The parts that any passage may name: the victim, the cop, the night.
    parts: dict[str, str]

    @property
    def lead(self) -> Role:
        return self.roles[0]

    @property
    def insiders(self) -> tuple[Character, ...]:
        """Whom a Crime touches first: the other Roles or, with none cast, the regulars."""
        keepers = {place.person for place in self.locations}
        return self.roles[1:] or tuple(p for p in self.people if p.base and p.id not in keepers)

    @cached_property
    def characters(self) -> dict[str, Character]:
        extras = (location.extra for location in self.locations)
        return {each.id: each for each in (*self.roles, *self.people, *extras, *self.toughs)}

    @cached_property
    def places(self) -> dict[str, Location]:
        return {location.id: location for location in self.locations}

    def role(self, who: str) -> Role | None:
        return next((role for role in self.roles if role.id == who), None)

    def person(self, who: str | None) -> Person | None:
        return next((person for person in self.people if person.id == who), None)

    def hook_with(self, who: str) -> Hook | None:
        """The Hook that the lead lives out with someone."""
        return next((hook for hook in self.hooks if hook.side and who in hook.between), None)


@dataclass(frozen=True, kw_only=True)
class City(Town):
    seed: str
    # The flags, seed included, that make this City again.
    flags: tuple[str, ...]
    era: str
    stance: str
    avoid: tuple[str, ...] = ()
    year: int
    season: Season
    troubles: tuple[Trouble, ...]
    almanac: Almanac
    stock: Stock
    # Pools of drift, spun when the City is made, so that it needs no corpus again.
    dreams: str
    ramblings: str
    # For a table that has not yet picked its Roles.
    seats: tuple[Seat, ...] = ()
    # The Roles of several people at one keyboard.
    players: tuple[str, ...] = ()
    past: Past | None = None
    rerolls: int = 0
    title: str
    crime: Crime
    case: Case

    @property
    def lead_is_blamed(self) -> bool:
        return self.case.obvious == self.parts.get("lead")

    @property
    def game(self) -> str:
        return self.stock.game

    def facing(self, who: str) -> "City":
        """The same City, with another of the players' Roles as its lead."""
        if who == self.lead.id:
            return self
        return replace(
            self,
            roles=tuple(sorted(self.roles, key=lambda role: (role.id != who, role.id))),
            hooks=tuple(replace(hook, side=dict(hook.sides).get(who)) for hook in self.hooks),
            parts=self.parts | {"lead": who},
        )

    @cached_property
    def suspects(self) -> tuple[str, ...]:
        return tuple(suspect.id for suspect in self.case.suspects)
