"""Chooses a seed for a player who gave none, so that tonight's Scheme is not last night's."""

from contextlib import suppress
from dataclasses import replace

from noirgen.content.library import library
from noirgen.model.errors import NoirgenError
from noirgen.play.saves import all_saves, load_game
from noirgen.prep.generate import generate_city
from noirgen.prep.options import Options, read_seed

REMEMBERED = 3
_TRIES = 30


def family(scheme: str) -> str:
    """Schemes that open and turn in the same words count as one."""
    return next((s.looks_like for s in library().schemes if s.id == scheme), "") or scheme


def recent_schemes() -> set[str]:
    recent = set()
    for path in all_saves()[:REMEMBERED]:
        with suppress(NoirgenError):
            recent.add(family(load_game(path).movie.city.case.scheme))
    return recent


def a_new_evening(options: Options, recent: set[str]) -> Options:
    """The options with a seed. One that the player gave is kept."""
    for _ in range(_TRIES):
        seeded = replace(options, seed=read_seed(options.seed))
        if family(generate_city(seeded).case.scheme) not in recent or options.seed is not None:
            break
    return seeded
