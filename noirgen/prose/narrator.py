"""Turns a Take's events into the lines that a player reads."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from noirgen.content.library import repertoire
from noirgen.content.notes import fixed
from noirgen.content.wording import Wording
from noirgen.model.beats import DirectorAction
from noirgen.model.city import City
from noirgen.model.dice import stream
from noirgen.model.slots import bind_text
from noirgen.model.topics import marked, unmarked
from noirgen.prose.introductions import Introductions
from noirgen.prose.names import fill
from noirgen.rules import events as ev
from noirgen.rules.movie import Movie

LineKind = Literal["narration", "speech", "roll", "clue", "question", "answer", "note", "refusal"]
# Notes shorter than this share a line.
_BRIEF = 70
_FIGURES = re.compile(r"[-+\d]")


@dataclass(frozen=True)
class Line:
    kind: LineKind
    text: str
    scene: int
    location: str | None
    clue: str | None = None
    director_action: DirectorAction | None = None
    free_action: DirectorAction | None = None


@dataclass(frozen=True)
class Memory:
    """What the reader has read: the passages, and how well they know each character."""

    used: tuple[int, ...] = ()
    known: dict[str, int] = field(default_factory=dict)


class Narrator:
    def __init__(self, before: Movie, memory: Memory, city: City) -> None:
        self._city = city.facing(before.lead)
        self._scene, self._location = before.scene.number, before.scene.location
        self._words = Wording(
            repertoire(city.stock).phrases,
            stream(self._city.seed, "prose", before.turn, self._scene),
            memory.used,
            before.settings.avoid,
        )
        self._introductions = Introductions(self._city, memory.known, self._words)
        self._action: ev.ActionTaken | None = None
        self._run_on = False
        self.lines: list[Line] = []
        self.topics: set[str] = set()

    @property
    def memory(self) -> Memory:
        return Memory(tuple(self._words.used), self._introductions.known)

    def tell(self, event: ev.Event) -> None:
        match event:
            case ev.SceneBegan():
                self._scene, self._location = event.scene, event.location
            case ev.Faced():
                self._city = self._city.facing(event.who)
                known = self._introductions.known
                self._introductions = Introductions(self._city, known, self._words)
            case ev.Told():
                self._passage(event)
            case ev.RunOn():
                self._run_on = True
            case ev.ActionTaken():
                self._action = event
            case ev.Noted():
                self._add(event.kind, fill(event.text, self._city))
            case ev.Rolled():
                self._add("roll", f"{fill(event.name, self._city)}: {event.roll}. {event.result}")
            case ev.ClueFound():
                text = fill(self._city.case.clue(event.clue).text, self._city)
                self.lines.append(Line("clue", text, self._scene, self._location, event.clue))

    def _passage(self, told: ev.Told) -> None:
        passage = bind_text(self._words.say(told.pool, told.tags), told.parts)
        passage = bind_text(passage, self._city.parts)
        # The City's own passages were dealt before any cut, and cannot be dealt again.
        if marked(passage) & self._words.avoid:
            passage = fixed("veiled")
        self.topics |= marked(passage)
        paragraphs = [each for each in re.split(r"\s*//\s*", unmarked(passage)) if each]
        for paragraph in self._introductions.weave(paragraphs, told.voice):
            speech = paragraph.startswith('"')
            text = fill(paragraph, self._city, "" if speech or told.voice == "camera" else "my")
            self._add("speech" if speech else "narration", text, told.location)
        # A pack may leave a passage out, and what comes next does not take its place.
        self._run_on = False

    def _add(self, kind: LineKind, text: str, location: str | None = None) -> None:
        line = Line(kind, text, self._scene, location or self._location)
        story = kind in ("narration", "speech")
        last = self.lines[-1] if self.lines else None
        run_on, self._run_on = self._run_on and not self._action, False
        if last and (last.kind, last.scene) == (kind, self._scene):
            brief_notes = kind == "note" and max(len(text), len(last.text)) < _BRIEF
            brief_notes &= not (text.isupper() or last.text.isupper())
            if brief_notes or (kind == "narration" and run_on):
                outdated = brief_notes and _FIGURES.sub("", text) == _FIGURES.sub("", last.text)
                self.lines[-1] = replace(last, text=text if outdated else f"{last.text} {text}")
                return
        if story and self._action:
            action, free = self._action.action, self._action.free
            line = (
                replace(line, free_action=action) if free else replace(line, director_action=action)
            )
            self._action = None
        self.lines.append(line)
