"""Teaches each rule in a line, when it first matters, and only once to a player."""

from contextlib import suppress
from dataclasses import replace

from noirgen.content.notes import fixed
from noirgen.play.home import home
from noirgen.play.view import Turn
from noirgen.prose.narrator import Line

_AT_ONCE = 2


def _that_matter(turn: Turn) -> list[str]:
    kinds = {choice.kind for choice in turn.choices}
    aims = {aim for choice in turn.choices for aim, _ in choice.seeks}
    lines, claims = {line.kind for line in turn.lines}, {c.kind for c in turn.claims.values()}
    leaving = any(choice.text == fixed("label_leave") for choice in turn.choices)
    truths = {
        "accuse": turn.act == 3 and "accuse" in kinds,
        "direct": "direct" in kinds,
        "confront": "confront" in kinds,
        "roll": bool(kinds & {"check", "talk", "fight"}),
        "questions": "question" in lines,
        "price": turn.asking == fixed("asking_price"),
        "clue": "clue" in lines,
        "turn": "when" in claims and turn.stance != "guilty",
        "clock": "clock" in aims,
        "injury": turn.injury > 0,
        "heat": turn.heat > 0,
        "story": "motive" in claims and turn.stance != "guilty",
        "go": "go" in kinds and not leaving,
        "role": "role" in kinds,
        "moves": leaving,
        "typing": leaving and turn.scene > 1,
        "undo": leaving and turn.scene > 3,
    }
    return [key for key, true in truths.items() if true]


class Tips:
    def __init__(self) -> None:
        self._path, self._seen = home() / "tips-seen.txt", set[str]()
        with suppress(OSError, UnicodeError):
            self._seen = set(self._path.read_text(encoding="utf-8").splitlines())

    def added_to(self, turn: Turn) -> Turn:
        """A game that words a tip in its own way has a new rule to teach."""
        tips = filter(None, (fixed(f"tip_{key}") for key in _that_matter(turn)))
        new = [tip for tip in tips if tip not in self._seen][:_AT_ONCE]
        if new:
            self._seen.update(new)
            # At worst a tip is shown again.
            with suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._path.write_text("\n".join(sorted(self._seen)), encoding="utf-8")
        lines = (Line("note", fixed("tip", tip=tip), turn.scene, turn.location) for tip in new)
        return replace(turn, lines=(*turn.lines, *lines))
