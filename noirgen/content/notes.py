"""The game talking: labels, notes and the GM's pages. They are the same in every Era."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import tomli

from noirgen.content.corpora import lines_of
from noirgen.model.slots import bind_text


@cache
def notes() -> dict[str, str]:
    found = sorted(files("noirgen.grammars").joinpath("notes").iterdir(), key=lambda f: f.name)
    tables = (tomli.loads(each.read_text(encoding="utf-8"))["phrases"] for each in found)
    return {key: text.strip() for table in tables for key, text in table.items()}


def fixed(key: str, **parts: str) -> str:
    """A phrase that has only one wording, such as a label or a note."""
    return bind_text(notes()[key], parts)


def fixed_lines(key: str) -> tuple[str, ...]:
    return lines_of(notes()[key])


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = items
    if any("," in item for item in rest):
        return f"{'; '.join(rest)}; {last} {final}"
    return f"{', '.join(rest)} {last} {final}" if rest else final
