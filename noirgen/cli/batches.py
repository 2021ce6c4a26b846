"""One City or many, made as they are needed, with progress for a long batch."""

import gc
import sys
from collections.abc import Iterable, Iterator

import typer

from noirgen.model.city import City
from noirgen.model.errors import OptionError
from noirgen.prep.changes import Changes, obtain
from noirgen.prep.generate import batch
from noirgen.prep.options import Options
from noirgen.prep.sources import read_sources

MOST, _LONG = 10_000, 10


def cities(options: Options, changes: Changes, count: int, to_play: bool = False) -> Iterator[City]:
    if not 1 <= count <= MOST:
        raise OptionError(f"--count: {count} will not do. Give a number from 1 to {MOST}.")
    if changes.source is not None and count > 1:
        raise OptionError("--from loads one City. Drop --count.")
    sources = read_sources(options)
    every = [options] if changes.source is not None else batch(options, count)
    return (obtain(each, sources, changes, to_play) for each in _tidily(every))


def _tidily(every: Iterable[Options]) -> Iterator[Options]:
    """The collector is slowed for a quick start, so a long batch clears up after each City."""
    for number, options in enumerate(every):
        if number:
            gc.collect(1)
        yield options


def with_progress(made: Iterator[City], count: int, to_screen: bool) -> Iterator[City]:
    """Output that is scrolling by is its own progress."""
    hidden = count < _LONG or not sys.stderr.isatty() or (to_screen and sys.stdout.isatty())
    with typer.progressbar(made, count, file=sys.stderr, show_pos=True, hidden=hidden) as bar:
        yield from bar
