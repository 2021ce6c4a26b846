"""One window on one save. Whatever the player is shown has been saved first."""

import glob
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from noirgen.content.notes import fixed
from noirgen.model.errors import NoirgenError
from noirgen.model.slots import literal
from noirgen.play.game import Game
from noirgen.play.home import free_paths
from noirgen.play.saves import SaveFile, load_game
from noirgen.play.view import Turn


class Taken(NoirgenError):
    """Another window has the save."""


def _lock(path: Path) -> BaseFileLock:
    """The system lets go of it when the program stops, however it stops."""
    real = Path(os.path.realpath(path))
    lock = FileLock(real.with_name(f".{real.name}.lock"), thread_local=False)
    try:
        lock.acquire(blocking=False)
        for stale in real.parent.glob(f".{glob.escape(real.name)}.*.tmp"):
            stale.unlink()
    except Timeout:
        raise Taken(f"{path} is open in another window. Go on there, or quit it first.") from None
    except OSError as error:
        raise NoirgenError(f"Cannot save to {path}: {error.strerror}. Mend that.") from None
    return lock


def _unlock(lock: BaseFileLock) -> None:
    with suppress(OSError):
        os.unlink(lock.lock_file)
    lock.release()


class Sitting:
    def __init__(self, game: Game, path: Path, lock: BaseFileLock) -> None:
        self.game, self.path = game, path
        self._lock, self._file = lock, SaveFile(path)

    @classmethod
    def begin(cls, game: Game, path: Path | None) -> "Sitting":
        """With no path it takes a name that no other window has."""
        for each in [path] if path else free_paths(game.movie.city.title):
            with suppress(*[] if path else [Taken]):
                sitting = cls(game, each, _lock(each))
                if not in_use(each):
                    sitting._file.write(game)
                    return sitting
                sitting.close()
        raise NoirgenError(f"{path} exists. Go on with `noirgen resume`, or name another file.")

    @classmethod
    def resume(cls, path: Path) -> "Sitting":
        lock = _lock(path)
        try:
            return cls(load_game(path), path, lock)
        except NoirgenError:
            _unlock(lock)
            raise

    def send(self, line: str) -> Turn:
        """A move that cannot be saved is taken back, and can be made again."""
        game, reel = self.game, self.game.reel
        before = replace(reel, frames=list(reel.frames), notes=list(reel.notes))
        game.send(line)
        if reel.frames[-1] is not before.frames[-1] or reel.notes != before.notes:
            try:
                self._file.write(game)
            except NoirgenError as error:
                game.reel = before
                why = fixed("refuse_unsaved", why=literal(str(error)))
                game.turn = before.say([why], "refusal")
        return game.turn

    def close(self) -> None:
        _unlock(self._lock)


def in_use(path: Path) -> bool:
    return os.path.exists(path) and not (path.is_file() and path.stat().st_size == 0)
