"""The whole state of a Movie, as plain data."""

from dataclasses import dataclass, field, replace
from typing import Literal

from noirgen.model.beats import BasicAction, Beat, DirectorAction, RoleAction
from noirgen.model.cast import Belonging
from noirgen.model.city import City
from noirgen.model.dice import Tier
from noirgen.model.place import Location
from noirgen.model.slots import strings

ChoiceKind = Literal[
    "check", "talk", "fight", "help", "role", "confront", "go", "decide", "direct", "accuse"
]
EndingRule = Literal["cost", "punished", "righteous-lose", "lead-dies", "solved"]
Absence = Literal["dead", "jailed", "vanished", "missing"]
# What a choice is after (a kind of Clue, a piece, a verdict), and about whom or what.
Seek = tuple[str, str | None]
NEAR_DEATH = 3
SCENES_AN_ACT = 4
ROLLS_A_SCENE = 2
# From this much police heat, the showdown is at -1.
TOO_HOT = 4


@dataclass(frozen=True)
class Settings:
    """The options that shape the play but not the City."""

    own_dice: bool = False
    acts: int = 2
    ending: EndingRule = "cost"
    # Topics to keep out: those that the City was made without, and any that have been cut.
    avoid: tuple[str, ...] = ()


@dataclass(frozen=True)
class Cue:
    """A step that the Director has still to take. Being data, it can wait in a save."""

    name: str
    args: tuple[str, ...] = ()
    beat: RoleAction | Beat | None = None


@dataclass(frozen=True)
class Choice:
    text: str
    kind: ChoiceKind
    cue: Cue
    target: str | None = None
    # The Action and its modifier, or the catch.
    detail: str = ""
    rolls: bool = False
    # What the text already tells the player that this is after, for bots and hints.
    seeks: tuple[Seek, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Scene:
    number: int = 0
    # A Role, or in another game the name of a chair that has none. At the showdown, nobody.
    director: str | None = None
    offstage: str | None = None
    location: str | None = None
    present: tuple[str, ...] = ()
    cutaway: bool = False
    first_visit: bool = False
    moves: int = 0
    beats: int = 0
    rolls: tuple[BasicAction, ...] = ()
    actions: tuple[DirectorAction, ...] = ()
    # What has been done once and is not done again in this Scene.
    done: tuple[str, ...] = ()


@dataclass(frozen=True)
class Thread:
    """A consequence that is owed. `free` ones are a roll's price, not the Director's set-up."""

    beat: Beat
    planted: int
    due: int
    free: bool
    # The player's own addition or set-up, which comes back ahead of the rest.
    urgent: bool = False


@dataclass(frozen=True)
class Question:
    id: str
    text: str
    open: bool = True


@dataclass(frozen=True)
class Delayed:
    """A Clue that a miss, or the Act, has put off. With no teller it is a thing."""

    clue: str
    teller: str | None = None


@dataclass(frozen=True)
class Ending:
    accused: str | None
    solved: bool
    proved: bool
    won: bool
    name: str


@dataclass(frozen=True, kw_only=True)
class Standing:
    """The fields of a Movie that are the lead's own, kept while another player's Role leads."""

    belongings: tuple[Belonging, ...]
    lasting: int
    armor: int
    rerolls: int
    mod: int
    knacks: dict[str, int]
    bonds: dict[str, int]
    severed: tuple[str, ...]
    allies: tuple[str, ...]
    threads: tuple[Thread, ...]
    marks: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Movie:
    city: City
    settings: Settings = Settings()

    # Where the story stands.
    turn: int = 0
    act: int = 1
    scene: Scene = Scene()
    chairs: tuple[str, ...] = ()
    lead_scenes: int = 0
    agenda: tuple[Cue, ...] = ()
    asking: str = ""
    choices: tuple[Choice, ...] = ()
    # The question and choices that an addition has interrupted.
    held: tuple[str, tuple[Choice, ...]] | None = None
    marks: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()
    threads: tuple[Thread, ...] = ()
    last_action: DirectorAction | None = None
    tension: int = 1
    ending: Ending | None = None

    # The case, as far as the lead has it.
    found: tuple[str, ...] = ()
    delayed: tuple[Delayed, ...] = ()
    destroyed: tuple[str, ...] = ()
    pointers: tuple[str, ...] = ()
    heard: tuple[str, ...] = ()
    cracked: tuple[str, ...] = ()
    accused: str | None = None
    laid: tuple[str, ...] = ()
    clock: Literal["won", "spoiled", "lost"] | None = None
    clock_due: int | None = None

    # A guilty lead's: what the hunter has found, the lies told, and who has been framed.
    hunted: tuple[str, ...] = ()
    story: dict[str, str] = field(default_factory=dict)
    framed: str | None = None

    # The lead's luck and standing.
    belongings: tuple[Belonging, ...] = ()
    lasting: int = 0
    armor: int = 0
    rerolls: int = 0
    mod: int = 0
    knacks: dict[str, int] = field(default_factory=dict)
    time: int = 0
    heat: int = 0
    thrown: tuple[tuple[int, int], ...] = ()
    # An outcome that has been settled ahead of the step that needs it.
    settled: Tier | None = None
    benched: dict[str, Standing] = field(default_factory=dict)
    # Whatever a game or Featurette counts.
    tracks: dict[str, int] = field(default_factory=dict)

    # Everyone's.
    injury: dict[str, int] = field(default_factory=dict)
    gone: dict[str, Absence] = field(default_factory=dict)
    bonds: dict[str, int] = field(default_factory=dict)
    severed: tuple[str, ...] = ()
    allies: tuple[str, ...] = ()
    exposed: tuple[str, ...] = ()
    goals: dict[str, bool] = field(default_factory=dict)
    oracle: dict[str, str] = field(default_factory=dict)

    @property
    def lead(self) -> str:
        return self.city.lead.id

    @property
    def mortal(self) -> bool:
        return self.injury.get(self.lead, 0) > NEAR_DEATH

    @property
    def place(self) -> Location:
        """Where the Scene is."""
        return self.city.places[self.scene.location or ""]

    @property
    def in_hand(self) -> set[str]:
        """The Clues that are found or on their way."""
        return {*self.found, *(each.clue for each in self.delayed)}

    @property
    def scenes_left(self) -> int:
        """Of the lead's, after this one, before any that open questions may add."""
        return 2 * max(SCENES_AN_ACT, len(self.city.roles) - 1) - self.lead_scenes

    @property
    def closing(self) -> bool:
        """In the last two Scenes nothing new is raised."""
        return self.scenes_left < 2

    @property
    def clock_running(self) -> bool:
        """The tip has come, and there is still time to follow it."""
        return bool(self.clock_due) and not self.clock and "too late" not in self.marks

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions if question.open]

    def bond(self, who: str) -> int:
        return self.bonds.get(who, 0)

    def has_broken(self, between: tuple[str, ...]) -> bool:
        """Whether a Hook is broken, as it is when the lead is through with anyone in it."""
        return any(who in self.severed for who in between)

    @property
    def had_a_hook_scene(self) -> bool:
        return any(mark.startswith("beat hook ") for mark in self.marks)

    def wronged(self, who: str) -> bool:
        return self.bond(who) < 0 or who in self.exposed

    @property
    def standing_by(self) -> list[str]:
        """A promise to stand by the lead does not outlast being wronged by them."""
        return [who for who in self.allies if self.bond(who) > 0 and not self.wronged(who)]

    def on_hand(self, who: str) -> bool:
        """The dead, the jailed, the missing and the Director's own Role stay off stage."""
        return who not in self.gone and who != self.scene.offstage

    @property
    def spare_belongings(self) -> list[Belonging]:
        """Those that no pay-off is counting on."""
        pledged = {text.casefold() for thread in self.threads for _, text in strings(thread.beat)}
        return [each for each in self.belongings if f"lose {each.name}".casefold() not in pledged]

    def carrying(self, tag: str) -> Belonging | None:
        things = self.spare_belongings if tag == "expensive" else self.belongings
        return next((each for each in things if tag in each.tags), None)

    @property
    def weapon(self) -> Belonging | None:
        return max((b for b in self.belongings if b.injury), key=lambda b: b.injury, default=None)


def opening_state(city: City, settings: Settings) -> Movie:
    movie = Movie(
        city=city,
        settings=replace(settings, avoid=city.avoid),
        agenda=(Cue("opening"),),
        belongings=tuple(each for each in city.lead.belongings if not each.place),
        bonds={
            who: hook.side.warmth
            for hook in city.hooks
            if hook.side
            for who in hook.between
            if who != city.lead.id
        },
    )
    if not (past := city.past):
        return movie
    return replace(
        movie,
        marks=past.played,
        lasting=past.scars,
        injury={city.lead.id: past.scars},
        bonds=movie.bonds | past.bonds,
        severed=past.severed,
    )
