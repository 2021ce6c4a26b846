"""The Crime as the City knows it, and the case that lies under it."""

from dataclasses import dataclass
from typing import Literal

from noirgen.model.beats import Beat
from noirgen.model.cast import Secret

ClueKind = Literal["need", "when", "motive", "means", "break", "whereabouts"]
Method = Literal["search", "charm", "force", "hook", "confront"]
# The Clue that shows each point of an accusation.
POINTS: dict[str, ClueKind] = {"motive": "motive", "means": "means", "opportunity": "whereabouts"}
Hiding = Literal["lie", "silence", "flight"]


@dataclass(frozen=True, kw_only=True)
class Clock:
    """What can still be won or lost: the hostage, the loot, the second stroke of a plan."""

    question: str
    set: str
    tip: str
    label: str
    scene: Beat
    late: str
    won: str
    spoiled: str
    lost: str
    asked: str = ""


@dataclass(frozen=True, kw_only=True)
class Crime:
    kinds: tuple[str, ...]
    entries: tuple[str, ...]
    when: Literal["before", "during"]
    location: str
    victim: str
    victim_is: Literal["dead", "missing", "free"]
    text: str
    scene: str
    # What a tie on the chart adds. It is in `text` too.
    besides: str
    apparent: str
    question: str
    run_up: Beat
    clock: Clock


@dataclass(frozen=True, kw_only=True)
class Claim:
    """What a Clue says, in a form that can be reasoned from. Times are minutes after noon."""

    kind: ClueKind
    about: str | None = None
    # need, means: the key, skill, mark or knowledge, and whether this suspect has it.
    trait: str = ""
    has: bool = False
    # when: `start` is the deed's hour. whereabouts: the time that is vouched for.
    start: int = 0
    end: int = 0
    # whereabouts: the journey to the place of the deed, where the Clue states one.
    minutes: int = 0
    # when: the deed was a call. whereabouts: a telephone was within reach.
    telephone: bool = False


@dataclass(frozen=True, kw_only=True)
class Carrier:
    location: str
    method: Method
    teller: str | None = None
    text: str


@dataclass(frozen=True, kw_only=True)
class Clue:
    id: str
    claim: Claim
    text: str
    thing: str
    found: str
    told: str
    carriers: tuple[Carrier, ...]


@dataclass(frozen=True, kw_only=True)
class Suspect:
    id: str
    motive: str
    entrance: str
    confession: str
    hiding: Hiding
    says: str
    story: str
    secret: Secret
    asked: str = ""


@dataclass(frozen=True, kw_only=True)
class Moment:
    minute: int
    time: str
    location: str | None
    who: tuple[str, ...]
    text: str


@dataclass(frozen=True, kw_only=True)
class Riddle:
    question: str
    answer: str


@dataclass(frozen=True, kw_only=True)
class Case:
    scheme: str
    scheme_name: str
    culprit: str
    obvious: str
    client: str | None
    suspects: tuple[Suspect, ...]
    text: str
    turn_scene: str
    # Where the deed was really done, and when, in minutes after noon.
    place: str
    hour: int
    confession: str
    # Why the culprit did the second Crime of a tie.
    loose_end: str
    means_sort: str
    means_topic: str
    reasoning: Literal["place", "journey", "telephone"]
    # Answered by the deed's need, by the turn, and by the ending.
    how: Riddle
    first: Riddle
    second: Riddle
    timeline: tuple[Moment, ...]
    clues: tuple[Clue, ...]
    # What the obvious suspect knows of the opening, and says of it.
    account: str = ""
    # What players will ask a GM: a `question | answer` to a line.
    asked: str = ""

    def suspect(self, who: str) -> Suspect:
        return next(each for each in self.suspects if each.id == who)

    def clue(self, clue: str) -> Clue:
        return next(each for each in self.clues if each.id == clue)

    def clue_on(self, kind: ClueKind, about: str | None = None) -> Clue:
        return next(c for c in self.clues if (c.claim.kind, c.claim.about) == (kind, about))
