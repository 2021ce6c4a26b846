"""Locations and their Facts."""

from dataclasses import dataclass
from typing import Literal

from noirgen.model.cast import Character


@dataclass(frozen=True, kw_only=True)
class Fact:
    """True of the place, and worth +1 to one Basic Action there."""

    text: str
    told: str
    edge: Literal["check", "talk", "fight"]


@dataclass(frozen=True, kw_only=True)
class Location:
    id: str
    kind: str
    name: str
    crowd: bool
    facts: tuple[Fact, ...]
    person: str | None
    belongs_to: str | None
    extra: Character
    shots: str
    returns: str
    camera: str
    stashes: str
    # What "at" becomes before its name: one is in a galley, and on a deck.
    preposition: str = "at"
    # It has no street outside, and no cellar or yard to hide anything in.
    afloat: bool = False
    hideout: bool = True

    @property
    def host(self) -> str:
        """Whoever is to be found here, if only a nameless hand."""
        return self.person or self.extra.id
