"""Reads plain text: the corpora that ship with the package, and a user's own files."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from noirgen.model.errors import NoirgenError


def lines_of(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())


@cache
def corpus(*path: str) -> tuple[str, ...]:
    return lines_of(files("noirgen.corpora").joinpath(*path).read_text(encoding="utf-8"))


def read_text(path: Path, most_mb: int) -> str:
    """A user's file, or one line on why it cannot be used."""
    try:
        if path.exists() and not path.is_file():
            raise NoirgenError(f"{path} is not a file. Name a file.")
        if path.stat().st_size > most_mb * 2**20:
            raise NoirgenError(f"{path} is over {most_mb} MB. Use a smaller file.")
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise NoirgenError(f"Cannot read {path}: {error.strerror}. Check the name.") from None
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise NoirgenError(f"{path} is not UTF-8 text. Save it as plain text, in UTF-8.")
    return text
