"""Plays a Movie with a bot and keeps everything that happened, for the benchmarks and tests."""

from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from noirgen import Game, Options, generate_city
from noirgen.model.city import City
from noirgen.play.bots import BOTS, Bot, play_out, random_bot
from noirgen.play.careful import accuse_with_care
from noirgen.play.view import Offered, Turn
from noirgen.prose.narrator import Line
from noirgen.rules.events import Event
from noirgen.rules.movie import Movie, Settings

A = TypeVar("A")
T = TypeVar("T")


def wandering_bot(turn: Turn, rng: Random) -> Offered:
    """Moves at random, and then accuses as well as its notebook allows."""
    return accuse_with_care(turn, rng) or random_bot(turn, rng)


ALL_BOTS: dict[str, Bot] = {**BOTS, "wandering": wandering_bot}


@dataclass(frozen=True)
class Watched:
    city: City
    states: list[Movie]
    turns: list[Turn]
    events: list[Event]
    forced: bool

    @property
    def movie(self) -> Movie:
        return self.states[-1]

    @property
    def lines(self) -> list[Line]:
        return [line for turn in self.turns for line in turn.lines]

    def of(self, kind: type[T]) -> list[T]:
        return [event for event in self.events if isinstance(event, kind)]


def watch(bot: str, options: Options, settings: Settings | None = None) -> Watched:
    game = Game(generate_city(options), settings)
    turns, events = [], []
    forced = False
    for turn, choice in play_out(game, ALL_BOTS[bot]):
        forced |= bool(choice and choice.kind == "accuse" and turn.act == 2)
        turns.append(turn)
        events += game.reel.events
    return Watched(
        game.movie.city, [frame.movie for frame in game.reel.frames], turns, events, forced
    )


def in_parallel(work: Callable[[A], T], jobs: Iterable[A]) -> list[T]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(work, jobs, chunksize=20))


def report(name: str, value: float, least: float | None = None, most: float | None = None) -> bool:
    """Print a figure beside its target, and say whether it meets it."""
    met = (least is None or value >= least) and (most is None or value <= most)
    bounds = [
        f"{word} {n:g}" for word, n in (("at least", least), ("at most", most)) if n is not None
    ]
    print(f"{'ok  ' if met else 'FAIL'} {name:<62} {value:>8.4g}  {', '.join(bounds)}")
    return met
