"""Reads a file of content as people type it: curly quotes, stray spaces, capitals in a term."""

import re

from noirgen.content.folios import read_folio
from noirgen.content.retelling import TERMS
from noirgen.content.sheets import Folio
from noirgen.model.typed import plain

_STRAIGHT = str.maketrans("“”‘’", "\"\"''")
_FOLDED = TERMS - {"aliases", "tags", "foe", "id", "needs", "not_with", "scheme"} | {
    "regulars",
    "roles",
    "heritage",
}
# The keys under these are the writer's own.
_OWN_KEYS = ("phrases", "words")


def read_as_typed(name: str, text: str) -> Folio:
    return read_folio(name, text.replace("\xa0", " "), _tidied)


def _tidied(data: object, key: str = "") -> object:
    if isinstance(data, str):
        text = "\n".join(filter(None, map(plain, data.translate(_STRAIGHT).splitlines())))
        return re.sub("[ -]", "_", text.lower()) if key in _FOLDED else text
    if isinstance(data, list):
        return [_tidied(each, key) for each in data]
    if not isinstance(data, dict):
        return data
    if key in _OWN_KEYS:
        return {plain(name): _tidied(value) for name, value in data.items()}
    names = [plain(name).lower() for name in data]
    # Two keys that differ only in their capitals stay as they are, for one to be refused.
    names = names if len(set(names)) == len(names) else list(data)
    return {name: _tidied(value, name) for name, value in zip(names, data.values(), strict=True)}
