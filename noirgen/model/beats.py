"""Beats: a moment of story with its choices, effects and pay-off, as data."""

from dataclasses import dataclass
from typing import Literal

from noirgen.model.dice import Tier

Motivation = Literal["brains", "moxie", "risk"]
BasicAction = Literal["check", "talk", "fight", "help"]
DirectorAction = Literal[
    "harm", "introduce", "later_on", "risk", "meanwhile", "flashback", "terrible_choice",
    "set_up", "pay_off",
]  # fmt: skip
Stakes = Literal["hook", "secret", "goal", "belonging", "life"]
Price = Literal[
    "complicate", "regret", "ugly_choice", "injury", "false_lead", "danger", "promise", "betrayal",
    "leverage", "hit_me", "hit_other", "escalate", "way_out", "endangered", "worse", "everyone",
]  # fmt: skip
Moment = Literal[
    "flight", "cracked", "net_clear", "net_shield", "piece_1", "piece_2", "piece_3", "claim",
    "said", "fact", "person_good", "person_ill", "hook_good", "hook_ill", "thread_good",
    "thread_ill", "posed", "narwhal", "favor", "spurned", "golden_helps", "golden_flips",
    "henchman", "bought", "payroll", "silver_hired", "seize", "old_debt",
]  # fmt: skip
Trigger = Literal[
    "setup", "clock", "injured", "before_roll", "after_roll", "instead", "intent", "encounter",
    "witness", "at_will", "peril", "targeted",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """What is told, what it changes, and what it plants for later."""

    text: str = ""
    effects: tuple[str, ...] = ()
    later: "Beat | None" = None


@dataclass(frozen=True, kw_only=True)
class Tiered(Outcome):
    """An Outcome that the dice may decide instead."""

    strong: Outcome | None = None
    weak: Outcome | None = None
    miss: Outcome | None = None

    def on_tier(self, tier: Tier) -> Outcome:
        return {"strong": self.strong, "weak": self.weak, "miss": self.miss}[tier] or self


@dataclass(frozen=True, kw_only=True)
class Option(Tiered):
    label: str
    catch: str = ""
    roll: BasicAction | None = None
    foe: str = ""


@dataclass(frozen=True, kw_only=True)
class Beat(Outcome):
    id: str = ""
    action: DirectorAction = "pay_off"
    where: Literal["here", "after", "cutaway"] = "here"
    price: Price | None = None
    cue: Moment | None = None
    label: str = ""
    needs: tuple[str, ...] = ()
    stakes: Stakes | None = None
    threat: Literal["violence", "pressure"] | None = None
    shape: str = ""
    tension: Literal[1, 2, 3] = 2
    options: tuple[Option, ...] = ()
    # These three belong to a pay-off.
    question: str = ""
    answer: str = ""
    montage: str = ""


@dataclass(frozen=True, kw_only=True)
class RoleAction(Tiered):
    name: str
    rule: str
    trigger: Trigger
    on: BasicAction | None = None
    needs: tuple[str, ...] = ()
    roll: Motivation | None = None
    uses: int = 3
    label: str = ""
    # How it looks, and what it does to the lead, when another Role uses it.
    seen_hit: Outcome | None = None
    seen_miss: Outcome | None = None
