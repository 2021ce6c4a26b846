"""What happens in a Movie, before it is put into words."""

from dataclasses import dataclass, field
from typing import Literal

from noirgen.model.beats import DirectorAction, Stakes
from noirgen.model.dice import Roll
from noirgen.model.effects import Effect
from noirgen.model.slots import Parts

# All but the camera are the lead's, and differ in how newcomers are introduced: before the passage,
# after it, by their Hooks alone, or only by name.
Voice = Literal["lead", "entrance", "roll_call", "mention", "camera"]


@dataclass(frozen=True)
class SceneBegan:
    act: int
    scene: int
    director: str | None
    location: str
    stamp: str = ""


@dataclass(frozen=True)
class Faced:
    """At a table, another player's Role is now the lead."""

    who: str


@dataclass(frozen=True)
class Told:
    """A pool of passages, of which one is told."""

    pool: str
    parts: Parts = field(default_factory=dict)
    tags: frozenset[str] = frozenset()
    voice: Voice = "lead"
    location: str | None = None


@dataclass(frozen=True)
class RunOn:
    """The next passage goes on in the same paragraph."""


@dataclass(frozen=True)
class Noted:
    """The game talking."""

    text: str
    kind: Literal["note", "question", "answer", "roll"] = "note"


@dataclass(frozen=True)
class Rolled:
    name: str
    roll: Roll
    result: str


@dataclass(frozen=True)
class ClueFound:
    clue: str


@dataclass(frozen=True)
class ActionTaken:
    action: DirectorAction
    free: bool


@dataclass(frozen=True)
class BeatPlayed:
    beat: str
    stakes: Stakes | None


@dataclass(frozen=True)
class Changed:
    effect: Effect


@dataclass(frozen=True)
class RoleActed:
    who: str
    action: str


@dataclass(frozen=True)
class ThreadMoved:
    to: Literal["planted", "paid", "montage"]


Event = (
    SceneBegan | Told | Noted | Rolled | ClueFound | ActionTaken | BeatPlayed | Changed
    | RoleActed | ThreadMoved | RunOn | Faced
)  # fmt: skip
