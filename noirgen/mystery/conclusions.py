"""What the solver concludes about each suspect, and from which Clues."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from noirgen.content.notes import fixed
from noirgen.model.city import City
from noirgen.mystery.solver import standing


@dataclass(frozen=True)
class Conclusion:
    kind: Literal["clears", "motive", "means", "opportunity"]
    about: str
    text: str
    clues: tuple[str, ...]


def conclusions(city: City) -> Iterator[Conclusion]:
    case = city.case
    claims = [clue.claim for clue in case.clues]
    for who in city.suspects:
        held = standing(who, claims)
        means = (case.clue_on("need").id, case.clue_on("means", who).id)
        time = (case.clue_on("when").id, case.clue_on("whereabouts", who).id)
        if not held.means:
            yield Conclusion("clears", who, fixed("shows_no_means", who=who), means)
        elif not held.opportunity:
            yield Conclusion("clears", who, fixed(f"shows_no_{case.reasoning}", who=who), time)
        else:
            motive = (case.clue_on("motive", who).id,)
            yield Conclusion("motive", who, fixed("shows_motive", who=who), motive)
            yield Conclusion("means", who, fixed("shows_means", who=who), means)
            yield Conclusion("opportunity", who, fixed("shows_opportunity", who=who), time)
