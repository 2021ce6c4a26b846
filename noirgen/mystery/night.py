"""The night of the deed: its hour, and where each suspect can be shown to have been."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Literal

from noirgen.content.sheets import SchemeSheet, TellingSheet
from noirgen.model.case import Claim

Reasoning = Literal["place", "journey", "telephone"]
# Minutes after noon.
NIGHTFALL, SMALL_HOURS = 9 * 60, 14 * 60
_FIRST_HOUR, _LAST_HOUR = 10 * 60 + 50, 12 * 60 + 10
# The deed takes ten minutes either side of its hour, and no alibi should hang on less.
_SLACK = 30
# Tellings may call the gap between the false hour and the true one an hour and a half.
_OFF = 90


def clock_time(minute: int) -> str:
    if minute == 12 * 60:
        return "midnight"
    return f"{(minute // 60 - 1) % 12 + 1}:{minute % 60:02}"


@dataclass(frozen=True)
class Night:
    hour: int
    false_hour: int
    reasoning: Reasoning
    rigged: bool


def set_night(scheme: SchemeSheet, telling: TellingSheet, rng: Random) -> Night:
    hour = rng.randrange(_FIRST_HOUR, _LAST_HOUR + 1, 5)
    false_hour = hour - _OFF if telling.true_hour == "later" else hour + _OFF
    return Night(hour, false_hour, rng.choice(scheme.reasoning), scheme.rigged)


def run_errands(
    night: Night, could: Mapping[str, bool], obvious: str, rng: Random
) -> dict[str, Claim]:
    """No two keep the same hours, which would look as if they had been together."""
    errands: dict[str, Claim] = {}
    for who in could:
        taken = {(each.start, each.end) for each in errands.values()}
        tries = (_whereabouts(night, who, could[who], who == obvious, rng) for _ in count())
        errands[who] = next(each for each in tries if (each.start, each.end) not in taken)
    return errands


def _whereabouts(night: Night, who: str, could: bool, obvious: bool, rng: Random) -> Claim:
    """Where a suspect's errand can be vouched for. `could` leaves room for the deed."""

    def minutes(least: int, most: int) -> int:
        return rng.randrange(least, most + 1, 5)

    if night.reasoning == "telephone" or (night.reasoning == "place" and not could):
        start, end = night.hour - minutes(20, 55), night.hour + minutes(20, 55)
        telephone = night.reasoning == "telephone" and could
        return Claim(kind="whereabouts", about=who, start=start, end=end, telephone=telephone)

    gap, journey = minutes(_SLACK + 5, 55), 0
    if night.reasoning == "journey":
        gap = minutes(_SLACK, 50)
        journey = minutes(10, gap - 20) if could else gap + minutes(15, 30)
    # A rigged hour falls inside the errand. Otherwise the obvious suspect is kept free at the
    # false hour, when they may have been seen.
    towards = 1 if night.false_hour > night.hour else -1
    side = towards if night.rigged else -towards if obvious else rng.choice((1, -1))
    reach = gap + minutes(35, 55)
    if night.rigged:
        reach = max(reach, abs(night.false_hour - night.hour) + minutes(10, 15))
    start, end = sorted((night.hour + side * gap, night.hour + side * reach))
    return Claim(kind="whereabouts", about=who, start=start, end=end, minutes=journey)
