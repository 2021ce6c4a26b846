"""The game talking: labels, notes and the GM's pages. They are the same in every Era.

Another game words some of them in its own way. Like a language in gettext, the wording is put in
force around a piece of work, so that it need not be handed to everything that speaks.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from importlib.resources import files
from typing import Concatenate, ParamSpec, TypeVar

import tomli

from noirgen.content.corpora import lines_of
from noirgen.content.games import games
from noirgen.model.city import City
from noirgen.model.slots import bind_text

P = ParamSpec("P")
T = TypeVar("T")
_IN_FORCE: ContextVar[tuple[str, ...]] = ContextVar("notes", default=())


@cache
def _notes(own: tuple[str, ...]) -> dict[str, str]:
    folder = files("noirgen.grammars").joinpath("notes")
    found = sorted((each for each in folder.iterdir() if each.is_file()), key=lambda f: f.name)
    found += (folder.joinpath(f"games/{name}.toml") for name in own)
    tables = (tomli.loads(each.read_text(encoding="utf-8"))["phrases"] for each in found)
    return {key: text.strip() for table in tables for key, text in table.items()}


def notes() -> dict[str, str]:
    return _notes(_IN_FORCE.get())


@contextmanager
def speaking(game: str, at_a_table: bool = False) -> Iterator[None]:
    token = _IN_FORCE.set((*games()[game].notes, *["table"] * at_a_table))
    try:
        yield
    finally:
        _IN_FORCE.reset(token)


def speaking_of(city: City) -> AbstractContextManager[None]:
    return speaking(city.game, bool(city.players))


def in_its_words(work: Callable[Concatenate[City, P], T]) -> Callable[Concatenate[City, P], T]:
    """For a function of a City, which must have finished its words by the time it returns."""

    @wraps(work)
    def worded(city: City, /, *args: P.args, **more: P.kwargs) -> T:
        with speaking_of(city):
            return work(city, *args, **more)

    return worded


def fixed(key: str, **parts: str) -> str:
    """A phrase that has only one wording, such as a label. A game that lacks it leaves it empty."""
    return bind_text(notes()[key], parts)


def fixed_lines(key: str) -> tuple[str, ...]:
    return lines_of(notes()[key])


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = items
    if any("," in item for item in rest):
        return f"{'; '.join(rest)}; {last} {final}"
    return f"{', '.join(rest)} {last} {final}" if rest else final
