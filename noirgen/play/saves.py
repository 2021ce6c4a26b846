"""Saves: one JSON file a Movie, replaced whole after every move. See docs/saves.md."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from noirgen.model.city import City
from noirgen.model.errors import NoirgenError
from noirgen.play.game import Game
from noirgen.play.reel import Frame, Note, Reel
from noirgen.prep.files import write_whole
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
_NOT_A_SAVE = "a saved Movie. `noirgen list saves` shows those."


@dataclass(frozen=True)
class Summary:
    title: str
    lead: str
    era: str
    scene: int
    over: bool


class _Written(NamedTuple):
    frame: Frame
    state: Json
    sealed: str


class SaveFile:
    """Writes one Game to one path, working out only what each move has added."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: list[_Written] = []

    def write(self, game: Game) -> None:
        movie, city = game.movie, game.movie.city
        summary = Summary(
            city.title, city.lead.name, city.era or city.game, movie.scene.number, game.turn.over
        )
        moves = self._moves(game.reel.frames)
        document = {
            "noirgen": "save",
            "format": FORMAT,
            **vars(summary),
            "notes": [vars(note) for note in game.reel.notes],
            "moves": len(moves),
            "sealed": " ".join(moves),
        }
        try:
            write_whole({self.path: [json.dumps(document)]})
        except OSError as error:
            raise NoirgenError(
                f"Cannot save to {self.path}: {error.strerror}. Mend that."
            ) from None

    def _moves(self, frames: list[Frame]) -> list[str]:
        """Each move as the fields that it changed."""
        pairs = zip(self._written, frames, strict=False)
        stale = (at for at, (old, frame) in enumerate(pairs) if old.frame is not frame)
        del self._written[next(stale, len(frames)) :]
        for frame in frames[len(self._written) :]:
            last = self._written[-1] if self._written else None
            state = adapter(Frame).dump_python(frame, mode="json", exclude={"movie": {"city"}})
            state = {f"movie.{key}": value for key, value in state.pop("movie").items()} | state
            changed = {k: v for k, v in state.items() if not last or last.state[k] != v}
            # The City is large, and changes only when the player adds to it.
            if not last or last.frame.movie.city != frame.movie.city:
                changed["movie.city"] = adapter(City).dump_python(
                    frame.movie.city, mode="json", exclude_defaults=True
                )
            self._written.append(_Written(frame, state, seal(changed)))
        return [each.sealed for each in self._written]


def _document(path: Path) -> Json:
    document = read_document(path, _NOT_A_SAVE)
    if "locations" in document:
        raise NoirgenError(f"{path} is a stored City. Play it with `noirgen play --from`.")
    if document.get("noirgen") != "save":
        raise NoirgenError(f"{path} is not {_NOT_A_SAVE}")
    check_format(path, document, FORMAT)
    return document


def read_summary(path: Path) -> Summary:
    try:
        summary: Summary = adapter(Summary).validate_python(_document(path))
    except DAMAGE:
        raise damaged(path) from None
    return summary


def read_scheme(path: Path) -> str:
    """Without the cost of opening the whole Movie."""
    try:
        return str(unseal(_document(path)["sealed"].split()[0])["movie.city"]["case"]["scheme"])
    except DAMAGE:
        raise damaged(path) from None


def load_game(path: str | os.PathLike[str]) -> Game:
    """Open a saved Movie. Raises `NoirgenError`, and leaves the file alone, if it cannot."""
    document = _document(Path(path))
    try:
        frames, state = [], Json()
        for changed in map(unseal, document["sealed"].split()):
            state |= changed
            if "movie.city" in changed:
                state["movie.city"] = adapter(City).validate_python(changed["movie.city"])
            movie = {
                k.removeprefix("movie."): v for k, v in state.items() if k.startswith("movie.")
            }
            frames.append(adapter(Frame).validate_python(state | {"movie": movie}))
        if len(frames) != document["moves"]:
            raise ValueError("a move is missing")
        return Game.resumed(Reel(frames, adapter(list[Note]).validate_python(document["notes"])))
    except DAMAGE:
        raise damaged(Path(path)) from None


def save_game(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a Movie to a file, replacing it whole."""
    SaveFile(Path(path)).write(game)
