"""Where a suspect's errand leaves them at the hour of the deed."""

from typing import Literal

from noirgen.model.case import Case
from noirgen.model.slots import Parts
from noirgen.mystery.night import clock_time
from noirgen.mystery.solver import standing

Side = Literal["before", "at", "after"]


def errand_of(case: Case, who: str) -> Parts:
    """`gap` is the minutes from the hour to the nearer end of the errand."""
    errand = case.clue_on("whereabouts", who).claim
    return {
        "who": who,
        "haunt": case.suspect(who).secret.haunt,
        "start": clock_time(errand.start),
        "end": clock_time(errand.end),
        "hour": clock_time(case.hour),
        "minutes": str(errand.minutes),
        "gap": str(max(errand.start - case.hour, case.hour - errand.end, 0)),
    }


def side_of(case: Case, who: str) -> Side:
    """Whether the deed was done before the errand, during it or after it."""
    errand = case.clue_on("whereabouts", who).claim
    return "before" if case.hour < errand.start else "after" if case.hour > errand.end else "at"


def had_the_time(case: Case, who: str) -> bool:
    return bool(standing(who, [clue.claim for clue in case.clues]).opportunity)
