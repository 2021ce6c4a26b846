"""A stored City is its JSON, with the City itself sealed beside it. See docs/json.md."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from noirgen.model.city import City
from noirgen.model.errors import NoirgenError
from noirgen.prep.generate import proved
from noirgen.prep.sealing import (
    DAMAGE,
    Json,
    adapter,
    check_format,
    damaged,
    read_document,
    seal,
    unseal,
)

FORMAT = 1
_NOT_A_CITY = "a stored City. Store one with `noirgen city --out case.json`."


def stored(city: City, shown: Json) -> Json:
    """What was shown is sealed in too, so that an edit is found whatever a later version prints."""
    whole = adapter(City).dump_python(city, mode="json", exclude_defaults=True)
    return shown | {"sealed": seal({"city": whole, "shown": shown})}


def load_city(path: str | os.PathLike[str]) -> City:
    """Open a stored City. Raises `NoirgenError`, and leaves the file alone, if it cannot."""
    file = Path(path).expanduser()
    document = read_document(file, _NOT_A_CITY)
    if document.get("noirgen") == "save":
        raise NoirgenError(f"{file} is a saved Movie. Open it with `noirgen resume`.")
    if "locations" not in document and "sealed" not in document:
        raise NoirgenError(f"{file} is not {_NOT_A_CITY}")
    check_format(file, document, FORMAT)
    if "sealed" not in document:
        raise NoirgenError(
            f"{file} has no case in it. Use a file stored without --players or --open."
        )
    try:
        inside = unseal(document.pop("sealed"))
        edited = next(_differences(document, inside["shown"], ""), None)
        city = proved(adapter(City).validate_python(inside["city"]))
    except (*DAMAGE, AssertionError):
        raise damaged(file) from None
    if edited:
        raise NoirgenError(
            f"{file}: {edited[:80].lstrip('.')} has been edited by hand. Put it back, and make "
            "changes with --rename, --repronoun or --reroll."
        )
    return replace(city, flags=("--from", str(path)))


def _differences(now: object, then: object, path: str) -> Iterator[str]:
    if isinstance(now, dict) and isinstance(then, dict):
        for key in then | now:
            yield from _differences(now.get(key), then.get(key), f"{path}.{key}")
    elif isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        for at, pair in enumerate(zip(now, then, strict=True)):
            yield from _differences(*pair, f"{path}[{at}]")
    elif now != then:
        yield path
