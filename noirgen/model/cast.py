"""Roles, People and what they carry: Secrets, Goals, Belongings, agendas and Hooks."""

from dataclasses import dataclass
from typing import Literal

from noirgen.model.beats import Beat, DirectorAction, Motivation, RoleAction

Pronouns = Literal["she", "he", "they"]
Manner = Literal["terse", "florid", "nervous", "hard", "genial", "proper"]
HookKind = Literal[
    "longing", "ex", "couple", "kin", "exploit", "grudge", "loyalty", "leverage", "pull", "debt",
    "feud", "deathwish", "partners", "envy", "guilt", "pursuit",
]  # fmt: skip
ROMANCE = frozenset({"longing", "ex", "couple"})
Purse = Literal["poor", "middling", "rich"]
# With a purse and the id of a Role, these are what a motive or a Secret may be `not_for`.
AGES = {"young": range(30), "old": range(60, 200)}


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """One claim, and the words for meeting it as a thing or hearing it from a witness."""

    claim: str
    thing: str
    found: str
    told: str


@dataclass(frozen=True, kw_only=True)
class Secret:
    text: str
    haunt: str
    record: str
    token: Evidence
    crack: str
    exposed: str
    kept: str
    not_for: tuple[str, ...] = ()
    # A Role's Secret may be the lead's.
    mine: str = ""
    threat: Beat | None = None
    ruin: str = ""


@dataclass(frozen=True, kw_only=True)
class Goal:
    text: str
    mine: str
    offer: Beat
    won: str
    lost: str
    pursuit: str
    roll: Motivation
    other_won: str
    other_lost: str

    @property
    def wish(self) -> str:
        """The Goal as it reads after "wanted", with no full stop. A topic's mark may end it."""
        return self.text[0].lower() + "".join(self.text[1:].rsplit(".", 1))


@dataclass(frozen=True, kw_only=True)
class Belonging:
    name: str
    tags: tuple[str, ...] = ()
    injury: int = 0
    place: str = ""


def described(thing: Belonging) -> str:
    tags = [*([f"Injury {thing.injury}"] if thing.injury else []), *thing.tags]
    return f"{thing.name} ({', '.join(tags)})" if tags else thing.name


@dataclass(frozen=True, kw_only=True)
class Agenda:
    text: str
    want: Beat | None = None
    move: str = ""
    won: str = ""
    lost: str = ""


@dataclass(frozen=True, kw_only=True)
class Character:
    id: str
    name: str
    short: str
    pronouns: Pronouns
    age: int = 40
    trade: str = ""
    look: str = ""
    busy: str = ""
    manner: Manner = "terse"
    base: str | None = None
    heritage: str = ""


@dataclass(frozen=True, kw_only=True)
class Person(Character):
    agenda: Agenda
    purse: Purse = "middling"
    # Brought in by the player.
    added: bool = False


@dataclass(frozen=True, kw_only=True)
class Role(Character):
    # Its name in the book, and in this Era.
    role: str
    title: str
    sheet: str
    # Which Motivation set, raise, Secret and Goal of the sheet these are, counting from 0.
    dealt: tuple[int, int, int, int]
    motivations: dict[Motivation, int]
    secret: Secret
    goal: Goal
    belongings: tuple[Belonging, ...]
    actions: tuple[RoleAction, ...]
    temperament: tuple[DirectorAction, ...]
    want: Beat
    opening: str
    reason: str
    closing: str
    # In a smaller game: which of its characters this is, and how practiced.
    part: str = ""
    level: int = 1


@dataclass(frozen=True, kw_only=True)
class Side:
    """A Hook as the lead lives it from one end."""

    told: str
    warmth: Literal[-1, 0, 1]
    scene: Beat
    kept: str
    broken: str


@dataclass(frozen=True, kw_only=True)
class Hook:
    between: tuple[str, ...]
    kind: HookKind
    text: str
    sheet: str = ""
    side: Side | None = None
    # At a table any Role may lead, so each one's side is kept.
    sides: tuple[tuple[str, Side], ...] = ()
    answer: bool = False
    secret: bool = False
    # All that the others in it know of a secret Hook. With none, they know the whole.
    cover: str = ""
    added: bool = False


@dataclass(frozen=True, kw_only=True)
class Seat:
    """A question that ties a player to someone in the case, and the Hook that the answer makes."""

    about: str
    kind: HookKind
    question: str
    text: str
