"""Things of the Era to put in a player's hand, made from the Clues."""

from dataclasses import dataclass

from noirgen.content.notes import fixed
from noirgen.export.dossier import open_table
from noirgen.model.case import Clue
from noirgen.model.city import City
from noirgen.model.dice import stream
from noirgen.model.slots import literal
from noirgen.mystery.night import NIGHTFALL, SMALL_HOURS, clock_time

_OTHER_CALLERS = 3


@dataclass(frozen=True)
class Handout:
    """`when` tells the GM when to hand it over, and is cut off first."""

    kind: str
    when: str
    head: str
    byline: str
    headline: str = ""
    text: str = ""
    rows: tuple[tuple[str, ...], ...] = ()


def clipping(city: City, is_open: bool) -> Handout:
    return Handout(
        "clipping",
        fixed("gm_handout_first"),
        city.almanac.paper,
        fixed("gm_handout_date", season=city.season, year=str(city.year)),
        fixed(f"gm_headline_{city.crime.kinds[0]}"),
        open_table.crime_text(city, is_open),
        tuple((trouble.headline,) for trouble in city.troubles),
    )


def from_the_clues(city: City) -> list[Handout]:
    case = city.case
    messages = [
        Handout(
            "message", _when(clue), city.almanac.message, fixed("gm_handout_to"), text=clue.text
        )
        for clue in (case.clue_on("need"), case.clue_on("when"))
    ]
    return [*messages, *(_ledger(case.clue_on("whereabouts", who), city) for who in city.suspects)]


def _when(clue: Clue) -> str:
    return fixed("gm_handout_clue", number=clue.id[1:])


def _ledger(clue: Clue, city: City) -> Handout:
    """The suspect's line stands among other callers', to be found."""
    claim, rng = clue.claim, stream(city.seed, "ledger", clue.id)
    secret, spare = city.case.suspect(claim.about or "").secret, city.almanac.spare_names
    first = city.suspects.index(claim.about or "") * 2
    visits = [(claim.start, claim.end, f"{{{claim.about}.full}}")]
    for name in spare[first : first + _OTHER_CALLERS - 1]:
        start = rng.randrange(NIGHTFALL - 120, SMALL_HOURS - 120, 5)
        visits.append((start, start + rng.randrange(15, 70, 5), literal(name)))
    rows = [(name, clock_time(start), clock_time(end)) for start, end, name in sorted(visits)]
    # What follows the times in the Clue: the journey, or the telephone.
    rider = clue.text.rpartition("{night} night. ")[2]
    return Handout(
        "ledger",
        _when(clue),
        secret.record,
        fixed("gm_ledger_at", haunt=secret.haunt),
        text="" if city.case.reasoning == "place" else fixed("gm_ledger_margin", note=rider),
        rows=(tuple(fixed("gm_ledger_columns").split("|")), *rows),
    )
