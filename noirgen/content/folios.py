"""Reads one file of content against the schema, and merges many."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_args, get_type_hints

# tomllib itself, but compiled: parsing is most of the time that a command takes.
import tomli
from pydantic import TypeAdapter, ValidationError

from noirgen.content.sheets import Folio
from noirgen.model.errors import NoirgenError, nearest

SECTIONS = tuple(field.name for field in fields(Folio) if field.name != "phrases")
_ADVICE = {
    "missing": "it is missing. Add it",
    "string_type": "it must be text. Put it in quotes",
    "tuple_type": "it must be a list. Use [square brackets], or [[double]] ones on a heading",
    "dataclass_type": "it must be a table. Give it a heading with single [brackets]",
    "int_parsing": "it must be a whole number",
    "bool_parsing": "it must be true or false",
}


@cache
def _adapter() -> TypeAdapter[Folio]:
    return TypeAdapter(Folio)


def read_folio(name: str, text: str, change: Callable[[object], object] | None = None) -> Folio:
    try:
        data = tomli.loads(text)
        return _adapter().validate_python(change(data) if change else data)
    except tomli.TOMLDecodeError as error:
        advice = "Check the quotes and brackets there, and put long text between ''' marks."
        raise NoirgenError(f"{name}: {error}. {advice}") from None
    except RecursionError:
        raise NoirgenError(f"{name}: it is nested too deeply. Flatten it.") from None
    except ValidationError as error:
        raise NoirgenError(f"{name}: {_explained(error)}") from None


def _explained(error: ValidationError) -> str:
    """A misspelled key also shows up as a missing one, so an unknown key is reported first."""
    fault = min(error.errors(), key=lambda each: each["type"] != "unexpected_keyword_argument")
    *parents, last = fault["loc"]
    key = "".join(f"[{k + 1}]" if isinstance(k, int) else f".{k}" for k in fault["loc"])[1:]
    if fault["type"] == "unexpected_keyword_argument":
        return f"{key}: no such key. {nearest(str(last), _keys_under(parents))}"
    advice = _ADVICE.get(fault["type"], fault["msg"].replace("Input", "it"))
    return f"{key}: {advice}. See docs/writing.md."


def _keys_under(path: Sequence[int | str]) -> list[str]:
    kind: Any = Folio
    for key in path:
        hint = get_type_hints(kind).get(str(key))
        kind = next((each for each in (hint, *get_args(hint)) if is_dataclass(each)), kind)
    return [field.name for field in fields(kind)]


def merged(parts: Iterable[Folio]) -> Folio:
    lists: dict[str, Any] = {key: [] for key in SECTIONS}
    pools: dict[str, list[str]] = {}
    for part in parts:
        for key in SECTIONS:
            lists[key] += getattr(part, key)
        for key, pool in part.phrases.items():
            pools.setdefault(key, []).append(pool.strip())
    phrases = {key: "\n".join(each) for key, each in pools.items()}
    return Folio(**{key: tuple(each) for key, each in lists.items()}, phrases=phrases)
