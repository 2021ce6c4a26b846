"""Reads the grammars and corpora that ship with the package."""

import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from pydantic import TypeAdapter, ValidationError

from noirgen.content.sheets import Folio
from noirgen.model.errors import NoirgenError

_FOLIO = TypeAdapter(Folio)


def read_folio(name: str, text: str) -> Folio:
    try:
        return _FOLIO.validate_python(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise NoirgenError(f"{name}: {error}") from None
    except ValidationError as error:
        fault = error.errors()[0]
        key = "".join(f"[{k + 1}]" if isinstance(k, int) else f".{k}" for k in fault["loc"])
        raise NoirgenError(f"{name}: {key[1:]}: {fault['msg']}. See docs/writing.md.") from None


def folios(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, Folio]]:
    """Every file under a folder, in an order that is the same on every machine."""
    for entry in sorted(folder.iterdir(), key=lambda each: each.name):
        name = prefix + entry.name
        if entry.is_dir():
            yield from folios(entry, name + "/")
        elif name.endswith(".toml"):
            yield name, read_folio(name, entry.read_text(encoding="utf-8-sig"))


def merged(parts: Iterable[Folio]) -> Folio:
    lists: dict[str, Any] = {field.name: () for field in fields(Folio) if field.name != "phrases"}
    phrases: dict[str, str] = {}
    for part in parts:
        for key in lists:
            lists[key] += getattr(part, key)
        for key, pool in part.phrases.items():
            phrases[key] = f"{phrases.get(key, '')}\n{pool}".strip()
    return Folio(**lists, phrases=phrases)


@cache
def library() -> Folio:
    return merged(folio for _, folio in folios(files("noirgen.grammars")))


@cache
def corpus(*path: str) -> tuple[str, ...]:
    """The lines of one plain-text file."""
    text = files("noirgen.corpora").joinpath(*path).read_text(encoding="utf-8-sig")
    return tuple(line.strip() for line in text.splitlines() if line.strip())
