"""The games and Featurettes, as far as they are data. Their rules are in `noirgen.games`."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import tomli
from pydantic import TypeAdapter

from noirgen.model.era import USUAL_GAME, Season


@dataclass(frozen=True, kw_only=True)
class Part:
    """A smaller game's character, who borrows a trade and a life from one of these Role sheets."""

    id: str
    title: str
    aliases: tuple[str, ...] = ()
    blurb: str = ""
    sheets: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Stop:
    """`period` counts Day 1, Night 1, Day 2 and so on, from 0."""

    at: str
    period: int
    spare: bool = False


@dataclass(frozen=True, kw_only=True)
class GameSheet:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    blurb: str
    featurette: bool = False
    # The files of notes/games/ that reword the game's own talk, a later one overriding an earlier.
    notes: tuple[str, ...] = ()
    # A world uses none of the shared passages.
    world: bool = False
    # Those that it allows, the usual one first. With none it allows any.
    eras: tuple[str, ...] = ()
    season: Season | None = None
    # The weekdays of the deed and of the deadline, counting Monday as 0.
    days: tuple[int, int] | None = None
    avoid: tuple[str, ...] = ()
    # The options that mean nothing in it.
    without: tuple[str, ...] = ()
    # The fewest Roles, the usual number, and the most.
    roles: tuple[int, int, int] = (3, 5, 7)
    own_cast: bool = False
    parts: tuple[Part, ...] = ()
    partner: bool = False
    # How many Locations besides the Crime's, where that is not one for each Role.
    places: int = 0
    # For a cast that keeps together: where they are found, where the clock is settled, their way.
    base: str = ""
    hideout: str = ""
    route: tuple[Stop, ...] = ()

    @property
    def folders(self) -> tuple[str, ...]:
        shelf = "featurettes" if self.featurette else "games"
        return () if self.id == USUAL_GAME else (f"{shelf}/{self.id}",)


@cache
def games() -> dict[str, GameSheet]:
    text = files("noirgen.grammars").joinpath("games.toml").read_text(encoding="utf-8")
    sheets = TypeAdapter(list[GameSheet]).validate_python(tomli.loads(text)["games"])
    return {sheet.id: sheet for sheet in sheets}
