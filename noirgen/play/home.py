"""The player's data folder: where saves go, and how one is found again."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from noirgen.model.errors import NoirgenError, nearest
from noirgen.model.typed import folded, plain
from noirgen.play.saves import read_summary


def home() -> Path:
    return Path(os.environ.get("NOIRGEN_HOME") or user_data_path("noirgen"))


def saves_folder() -> Path:
    return home() / "saves"


def free_paths(title: str) -> Iterator[Path]:
    stem = re.sub(r"[^a-z0-9]+", "-", title.lower().replace("'", "")).strip("-")[:60] or "movie"
    paths = (saves_folder() / (f"{stem}-{n}.json" if n > 1 else f"{stem}.json") for n in count(1))
    return (path for path in paths if not os.path.exists(path))


def all_saves() -> list[Path]:
    """The latest first."""
    found = filter(os.path.isfile, saves_folder().glob("*.json"))
    return sorted(found, key=lambda path: (-path.stat().st_mtime_ns, path.name))


def find_save(name: str | None) -> Path:
    """By its path, its name in the list, or its title. With none, the latest."""
    if name and os.path.exists(os.path.expanduser(name)):
        return Path(name).expanduser()
    saves = all_saves()
    if not name and not saves:
        raise NoirgenError("There is no saved Movie. Start one with `noirgen play`.")
    wanted = folded((name or "").removesuffix(".json"))
    for path in saves:
        if not name or folded(path.stem) == wanted:
            return path
    for path in saves:
        with suppress(NoirgenError):
            if folded(read_summary(path).title) == wanted:
                return path
    close = nearest(name or "", (path.stem for path in saves))
    shown = plain(name or "")[:80]
    raise NoirgenError(f'No save "{shown}". {close} (`noirgen list saves` shows them all)')
