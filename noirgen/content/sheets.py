"""The shape of what is written in `grammars/`. docs/writing.md explains every field."""

from dataclasses import dataclass, field
from typing import Literal

from noirgen.model.beats import Beat, DirectorAction, RoleAction
from noirgen.model.case import Clock, Riddle
from noirgen.model.cast import (
    Agenda,
    Belonging,
    Evidence,
    Goal,
    HookKind,
    Manner,
    Purse,
    Secret,
    Side,
)
from noirgen.model.place import Fact

Span = tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class PersonSheet:
    trade: str
    ages: Span
    purse: Purse = "middling"
    looks: str
    busy: str = ""
    # Where the trade belongs to one people: their heading in the Era's list of names.
    heritage: str = ""
    agenda: Agenda


@dataclass(frozen=True, kw_only=True)
class LocationSheet:
    id: str
    regulars: tuple[str, ...] = ()
    belonging: bool = False
    # In every City of its Featurette.
    fixed: bool = False
    names: str = ""
    preposition: str = "at"
    crowd: bool = False
    afloat: bool = False
    hideout: bool = True
    facts: tuple[Fact, ...]
    extras: str
    shots: str
    returns: str
    camera: str
    stashes: str
    keepers: tuple[PersonSheet, ...] = ()


@dataclass(frozen=True, kw_only=True)
class TroubleSheet:
    """Something that the City is going through."""

    id: str
    years: Span = (0, 9999)
    text: str
    headline: str
    told: str
    agenda: Agenda


@dataclass(frozen=True, kw_only=True)
class Kit:
    """A Belonging of the Era, and the Roles whose sheets it joins."""

    name: str
    tags: tuple[str, ...] = ()
    injury: int = 0
    roles: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class EraSheet:
    id: str
    aliases: tuple[str, ...] = ()
    blurb: str = ""
    years: Span
    # A pack's Era borrows whatever it does not supply from one of ours.
    like: str = ""
    miss: str = ""
    retold: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    titles: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class RoleSheet:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    blurb: str
    mover: bool
    motivations: tuple[tuple[int, int, int], ...]
    ages: Span
    picks: int = 2
    trades: str
    looks: str
    busy: str
    manners: tuple[Manner, ...]
    temperament: tuple[DirectorAction, ...]
    opening: str
    reason: str
    closing: str
    want: Beat
    belongings: tuple[Belonging, ...]
    secrets: tuple[Secret, ...]
    goals: tuple[Goal, ...]
    actions: tuple[RoleAction, ...]
    # Where not just any two Actions go together: those that do, counting from 1.
    hands: tuple[tuple[int, ...], ...] = ()
    part: str = ""


@dataclass(frozen=True, kw_only=True)
class HookSheet:
    id: str
    kind: HookKind
    roles: Literal[2, 3] = 2
    text: str
    older_by: Span = (-99, 99)
    secret: bool = False
    cover: str = ""
    # The Roles that either end would not suit.
    not_a: tuple[str, ...] = ()
    not_b: tuple[str, ...] = ()
    as_a: Side
    as_b: Side | None = None


@dataclass(frozen=True, kw_only=True)
class AlibiSheet:
    id: str
    says: str
    story: str
    breaks: Evidence


@dataclass(frozen=True, kw_only=True)
class SchemeSheet:
    id: str
    name: str
    culprit: Literal["any", "obvious", "other"]
    looks_like: str = ""
    turn: Literal["hour", "place", "target", "nature"]
    reasoning: tuple[Literal["place", "journey", "telephone"], ...] = ("place", "journey")
    # The false hour was chosen to fall inside an alibi.
    rigged: bool = False
    # The obvious suspect has confessed, and so offers no alibi.
    confessed: bool = False
    # The obvious suspect has done something of their own, so cannot be the lead.
    obvious_acts: bool = False


@dataclass(frozen=True, kw_only=True)
class Step:
    at: Literal["earlier", "apparent", "deed", "after", "before_dawn", "later"]
    text: str


@dataclass(frozen=True, kw_only=True)
class Rider:
    text: str
    truth: str
    steps: tuple[Step, ...] = ()
    asked: str = ""


@dataclass(frozen=True, kw_only=True)
class CrimeSheet:
    id: str
    face: int
    victim_is: Literal["dead", "missing", "free"]
    question: str
    clocks: tuple[Clock, ...]
    riders: dict[str, Rider]
    asked: str = ""


@dataclass(frozen=True, kw_only=True)
class EntrySheet:
    id: str
    crime: str
    face: int
    tie: Literal["couple", "kin"] | None = None
    tie_text: str = ""
    words: dict[str, str]
    titles: str
    victim: PersonSheet
    # Its own place, or the id of one of a Featurette's fixed Locations.
    site: LocationSheet | None = None
    at: str = ""
    text: str
    also: str
    also_asked: str = ""
    scene: str
    deed: str
    run_up: Beat
    clock: Clock | None = None
    asked: str = ""


@dataclass(frozen=True, kw_only=True)
class NeedSheet:
    id: str
    crime: str
    sort: Literal["access", "skill", "mark", "knowledge"]
    not_with: tuple[str, ...] = ()
    topic: str
    riddle: Riddle
    truth: str
    need: Evidence
    has: tuple[Evidence, ...]
    lacks: tuple[Evidence, ...]
    asked: str = ""


@dataclass(frozen=True, kw_only=True)
class MotiveSheet:
    id: str
    crime: str
    hook: HookKind
    # Whether it could be the motive of the victim's own spouse, lover or kin.
    tie: bool = True
    not_for: tuple[str, ...] = ()
    evidence: Evidence
    entrance: str
    confession: str
    asked: str = ""


@dataclass(frozen=True, kw_only=True)
class Ending:
    truth: str
    confession: str
    answer: str
    steps: tuple[Step, ...]
    account: str = ""
    asked: str = ""


@dataclass(frozen=True, kw_only=True)
class TellingSheet:
    """One Scheme as it plays out in one kind of Crime."""

    id: str
    crime: str
    scheme: str
    not_with: tuple[str, ...] = ()
    true_hour: Literal["earlier", "later"] | None = None
    titles: str
    apparent: str
    riddle: Riddle
    turn: Evidence
    turn_scene: str
    question: str
    other: Ending
    obvious: Ending
    asked: str = ""


@dataclass(frozen=True, kw_only=True)
class SeatSheet:
    kind: HookKind
    question: str
    text: str


@dataclass(frozen=True, kw_only=True)
class StanceSheet:
    id: str
    roles: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Folio:
    """One file. Any file may hold any of these."""

    __pydantic_config__ = {"extra": "forbid"}

    eras: tuple[EraSheet, ...] = ()
    troubles: tuple[TroubleSheet, ...] = ()
    cops: tuple[PersonSheet, ...] = ()
    heavies: tuple[PersonSheet, ...] = ()
    kit: tuple[Kit, ...] = ()
    roles: tuple[RoleSheet, ...] = ()
    hooks: tuple[HookSheet, ...] = ()
    locations: tuple[LocationSheet, ...] = ()
    secrets: tuple[Secret, ...] = ()
    alibis: tuple[AlibiSheet, ...] = ()
    schemes: tuple[SchemeSheet, ...] = ()
    crimes: tuple[CrimeSheet, ...] = ()
    entries: tuple[EntrySheet, ...] = ()
    needs: tuple[NeedSheet, ...] = ()
    motives: tuple[MotiveSheet, ...] = ()
    tellings: tuple[TellingSheet, ...] = ()
    stances: tuple[StanceSheet, ...] = ()
    seats: tuple[SeatSheet, ...] = ()
    beats: tuple[Beat, ...] = ()
    # Actions that belong to a Location, for whoever is there.
    actions: tuple[RoleAction, ...] = ()
    phrases: dict[str, str] = field(default_factory=dict)
