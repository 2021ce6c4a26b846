"""What a City keeps of its Era, so that it can be played or printed without its sources."""

from dataclasses import dataclass
from typing import Literal

from noirgen.model.beats import Beat

Season = Literal["spring", "summer", "fall", "winter"]
USUAL_GAME = "noir-world"


@dataclass(frozen=True, kw_only=True)
class Trouble:
    """Something that the City is going through."""

    id: str
    text: str
    headline: str
    told: str


@dataclass(frozen=True, kw_only=True)
class Almanac:
    """The small change of the Era, for a GM to have at hand."""

    paper: str
    message: str
    prices: tuple[tuple[str, str], ...]
    slang: tuple[tuple[str, str], ...]
    streets: tuple[str, ...]
    spare_names: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Stock:
    """Where the Director's material comes from: an Era, a game, and what packs have added."""

    era: str
    # A game or a Featurette.
    game: str = USUAL_GAME
    beats: tuple[Beat, ...] = ()
    phrases: tuple[tuple[str, str], ...] = ()

    def __hash__(self) -> int:
        # It is a cache key at every move, and a pack may have thousands of beats.
        return hash((self.era, self.game, len(self.beats), len(self.phrases)))
