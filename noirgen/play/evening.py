"""Chooses a seed for a player who gave none, so that tonight's Scheme is not last night's."""

from contextlib import suppress
from dataclasses import replace

from noirgen.content.shelves import shipped
from noirgen.model.errors import NoirgenError
from noirgen.play.home import all_saves
from noirgen.play.saves import read_scheme
from noirgen.prep.generate import deal_city
from noirgen.prep.options import Options, read_seed
from noirgen.prep.sources import Sources

REMEMBERED = 3
_TRIES = 30


def family(scheme: str) -> str:
    """Schemes that open and turn in the same words count as one."""
    schemes = shipped("rules/schemes.toml").schemes
    return next((each.looks_like for each in schemes if each.id == scheme), "") or scheme


def recent_schemes() -> set[str]:
    recent = set()
    for path in all_saves()[:REMEMBERED]:
        with suppress(NoirgenError):
            recent.add(family(read_scheme(path)))
    return recent


def a_new_evening(options: Options, sources: Sources) -> Options:
    """The options with a seed. One that the player gave is kept."""
    recent = recent_schemes() if options.seed is None else set()
    for _ in range(_TRIES):
        seeded = replace(options, seed=read_seed(options.seed))
        if not recent or family(deal_city(seeded, sources).case.scheme) not in recent:
            break
    return seeded
