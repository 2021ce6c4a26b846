"""Seals the truth into a stored file, so that it cannot be read at a glance or edited unnoticed."""

import base64
import json
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from noirgen.content.corpora import read_text
from noirgen.model.errors import NoirgenError

LARGEST_MB = 50
# What reading damaged data can raise.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, zlib.error)
Json = dict[str, Any]

# Building an adapter takes longer than a move does.
adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def seal(data: object) -> str:
    return base64.b64encode(zlib.compress(json.dumps(data).encode(), 1)).decode()


def unseal(sealed: str) -> Any:
    stream = zlib.decompressobj()
    data = stream.decompress(base64.b64decode(sealed), LARGEST_MB * 2**20)
    if not stream.eof:
        raise ValueError("cut short, or too large")
    return json.loads(data)


def damaged(path: Path) -> NoirgenError:
    return NoirgenError(f"{path} is damaged, and has been left alone. Restore it from a copy.")


def read_document(path: Path, what: str) -> Json:
    """The one JSON object in a file. `what` is the advice for a file that is something else."""
    text = read_text(path, LARGEST_MB).strip()
    if not text.startswith("{"):
        raise NoirgenError(f"{path} is not {what}")
    try:
        document, end = json.JSONDecoder().raw_decode(text)
    except (ValueError, RecursionError):
        raise damaged(path) from None
    if end < len(text):
        raise NoirgenError(f"{path} holds more than one thing. Put one in a file of its own.")
    return dict(document)


def check_format(path: Path, document: Json, latest: int) -> None:
    if not isinstance(document.get("format"), int):
        raise damaged(path)
    if document["format"] > latest:
        raise NoirgenError(f"{path} was saved by a later noirgen. Upgrade to open it.")
