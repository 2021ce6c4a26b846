"""Writes files so that each is the old one or the new one, whenever the program stops."""

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path

from noirgen.model.errors import NoirgenError

_DEVICES = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")
_LONGEST_STEM = 60


def write_whole(texts: Mapping[Path, Iterable[str]]) -> None:
    """All are written out beside their places before any is moved in. Raises `OSError`."""
    staged: dict[Path, Path] = {}
    try:
        for path, chunks in texts.items():
            real = Path(os.path.realpath(path))
            real.parent.mkdir(parents=True, exist_ok=True)
            staged[real] = real.with_name(f".{real.name[:_LONGEST_STEM]}.{os.getpid()}.tmp")
            with staged[real].open("w", encoding="utf-8", newline="\n") as file:
                file.writelines(chunks)
                file.flush()
                os.fsync(file.fileno())
        for real, temporary in staged.items():
            os.replace(temporary, real)
    finally:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)


def write_new(texts: Mapping[Path, Iterable[str]], force: bool) -> None:
    try:
        for path in filter(Path.exists, texts):
            if not path.is_file():
                raise NoirgenError(f"{path} is not a file that can be replaced. Name another.")
            if not force:
                raise NoirgenError(f"{path} exists. Name another, or add --force to replace it.")
        write_whole(texts)
    except OSError as error:
        raise NoirgenError(
            f"Cannot write {next(iter(texts))}: {error.strerror}. Mend that, or name another place."
        ) from None


def file_stem(name: str) -> str:
    """A name as a file's, on any system: its letters, digits, apostrophes and hyphens."""
    words = re.sub(r"[^\w' -]", " ", unicodedata.normalize("NFC", name)).split()
    stem = " ".join(words)[:_LONGEST_STEM].strip() or "Untitled"
    return f"{stem}_" if _DEVICES.fullmatch(stem) else stem
