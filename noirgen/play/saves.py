"""Saves: one JSON file a Movie, replaced whole after every move. See docs/saves.md."""

import base64
import json
import os
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from platformdirs import user_data_path
from pydantic import TypeAdapter

from noirgen.model.city import City
from noirgen.model.errors import NoirgenError, nearest
from noirgen.play.game import Game
from noirgen.play.reel import Frame, Reel
from noirgen.prep.options import folded

FORMAT = 1
LARGEST = 20 * 2**20
Json = dict[str, Any]


# Building an adapter takes longer than a move does.
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def saves_folder() -> Path:
    return Path(os.environ.get("NOIRGEN_HOME") or user_data_path("noirgen")) / "saves"


def new_save_path(city: City) -> Path:
    stem = re.sub(r"[^a-z0-9]+", "-", city.title.lower().replace("'", "")).strip("-")
    names = (f"{stem}-{n}.json" if n > 1 else f"{stem}.json" for n in range(1, 10**6))
    return next(path for name in names if not (path := saves_folder() / name).exists())


class SaveFile:
    """Writes one Game to one path, working out only what each move has added."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: list[tuple[Frame, Json, Json]] = []

    def write(self, game: Game) -> None:
        movie = game.movie
        sealed = self._moves(game.reel.frames)
        packed = base64.b64encode(zlib.compress(json.dumps(sealed).encode(), 1)).decode()
        summary = Summary(
            movie.city.title, movie.city.lead.name, movie.scene.number, movie.ending is not None
        )
        document = {"noirgen": "save", "format": FORMAT, **vars(summary), "notes": game.reel.notes}
        try:
            write_whole(self.path, json.dumps(document | {"sealed": packed}, indent=1))
        except OSError as error:
            raise NoirgenError(
                f"Cannot save to {self.path}: {error.strerror}. Mend that, or use --save FILE."
            ) from None

    def _moves(self, frames: list[Frame]) -> list[Json]:
        """Each move as the fields that it changed."""
        same = 0
        while (
            same < min(len(frames), len(self._written)) and self._written[same][0] is frames[same]
        ):
            same += 1
        del self._written[same:]
        for frame in frames[same:]:
            state = _adapter(Frame).dump_python(frame, mode="json", exclude={"movie": {"city"}})
            state = {f"movie.{key}": value for key, value in state.pop("movie").items()} | state
            city = frame.movie.city
            # The City is large, and changes only when the player adds to it.
            if self._written and self._written[-1][0].movie.city is city:
                state["movie.city"] = self._written[-1][1]["movie.city"]
            else:
                state["movie.city"] = _adapter(City).dump_python(
                    city, mode="json", exclude_defaults=True
                )
            before = self._written[-1][1] if self._written else {}
            changed = {k: v for k, v in state.items() if k not in before or before[k] != v}
            self._written.append((frame, state, changed))
        return [changed for *_, changed in self._written]


def write_whole(path: Path, text: str) -> None:
    """The file is the old one or the new one, whenever the program stops."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(
        "w", encoding="utf-8", dir=path.parent, suffix=".tmp", delete=False
    ) as f:
        try:
            f.write(text)
            f.flush()
            os.fsync(f.fileno())
            f.close()
            os.replace(f.name, path)
        finally:
            Path(f.name).unlink(missing_ok=True)


@dataclass(frozen=True)
class Summary:
    title: str
    lead: str
    scene: int
    over: bool


def _document(path: Path) -> Json:
    try:
        if path.stat().st_size > LARGEST:
            raise NoirgenError(f"{path} is over {LARGEST >> 20} MB, so is no save. Name another.")
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise NoirgenError(f"Cannot read {path}: {error.strerror}. Name another save.") from None
    except (ValueError, RecursionError):
        raise _broken(path) from None
    if not isinstance(document, dict) or document.get("noirgen") != "save":
        raise NoirgenError(f"{path} is not a saved Movie. `noirgen list saves` shows those.")
    if not isinstance(document.get("format"), int):
        raise _broken(path)
    if document["format"] > FORMAT:
        raise NoirgenError(f"{path} was saved by a later noirgen. Upgrade to open it.")
    return document


def _broken(path: Path) -> NoirgenError:
    return NoirgenError(f"{path} is damaged, and has been left alone. Restore it from a copy.")


def read_summary(path: Path) -> Summary:
    try:
        summary: Summary = _adapter(Summary).validate_python(_document(path))
    except ValueError:
        raise _broken(path) from None
    return summary


def load_game(path: str | os.PathLike[str]) -> Game:
    """Open a saved Movie. Raises `NoirgenError`, and leaves the file alone, if it cannot."""
    document = _document(Path(path))
    try:
        packed = base64.b64decode(document["sealed"])
        sealed = json.loads(zlib.decompressobj().decompress(packed, 10 * LARGEST))
        frames, state = [], dict[str, Any]()
        for changed in sealed:
            state |= changed
            if "movie.city" in changed:
                state["movie.city"] = _adapter(City).validate_python(changed["movie.city"])
            movie = {
                k.removeprefix("movie."): v for k, v in state.items() if k.startswith("movie.")
            }
            frames.append(_adapter(Frame).validate_python(state | {"movie": movie}))
        notes = _adapter(list[str]).validate_python(document["notes"])
        return Game.resumed(Reel(frames, notes))
    except (ValueError, LookupError, TypeError, zlib.error):
        raise _broken(Path(path)) from None


def save_game(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a Movie to a file, replacing it whole."""
    SaveFile(Path(path)).write(game)


def all_saves() -> list[Path]:
    """The latest first."""
    return sorted(saves_folder().glob("*.json"), key=lambda p: (-p.stat().st_mtime_ns, p.name))


def find_save(name: str | None) -> Path:
    if name and Path(name).expanduser().exists():
        return Path(name).expanduser()
    saves = all_saves()
    if not name and not saves:
        raise NoirgenError("There is no saved Movie. Start one with `noirgen play`.")
    wanted = folded((name or "").removesuffix(".json"))
    found = next((path for path in saves if not name or folded(path.stem) == wanted), None)
    if not found:
        close = nearest(name or "", (path.stem for path in saves))
        raise NoirgenError(f"No save {name!r}. {close} (`noirgen list saves` shows them all)")
    return found
