"""Finding Clues: which can be had, from whom, and what finding one changes."""

from dataclasses import replace

from noirgen.content.notes import fixed
from noirgen.model.case import Carrier, Claim, Clue
from noirgen.rules import questions
from noirgen.rules.events import ClueFound
from noirgen.rules.movie import Delayed, Movie
from noirgen.rules.ruleset import ruleset
from noirgen.rules.take import Take

_ORDER = ("need", "means", "break", "whereabouts", "motive")


def claims(movie: Movie) -> list[Claim]:
    return [clue.claim for clue in movie.city.case.clues if clue.id in movie.found]


def within_reach(movie: Movie) -> list[Clue]:
    """The unfound Clues that the lead knows enough to go after, the most pressing first."""
    case, held = movie.city.case, movie.in_hand

    def ready(claim: Claim) -> bool:
        if claim.kind == "means":
            return case.clue_on("need").id in movie.found
        if claim.kind == "break":
            return claim.about in movie.heard and claim.about not in movie.cracked
        if claim.kind == "whereabouts":
            return movie.act == 2 and case.clue_on("break", claim.about).id in movie.found
        return claim.kind != "when"

    if movie.act > 2 or "briefed" not in movie.marks or movie.city.stance == "guilty":
        return []
    clues = [clue for clue in case.clues if clue.id not in held and ready(clue.claim)]
    return sorted(clues, key=lambda clue: _ORDER.index(clue.claim.kind))


def carriers(movie: Movie, clue: Clue, ahead: bool = False) -> list[Carrier]:
    """Those that are left. A witness who is gone has talked to someone at the same place."""
    thing, witness = ruleset(movie).carriers(movie, clue, ahead)
    if witness.teller in movie.gone:
        extra = movie.city.places[witness.location].extra.id
        witness = replace(witness, teller=extra, method="charm")
    return [witness] if clue.id in movie.destroyed else [thing, witness]


def find(take: Take, clue: Clue) -> None:
    movie, claim = take.movie, clue.claim
    if clue.id in movie.found:
        return
    take.change(
        found=(*movie.found, clue.id),
        delayed=tuple(each for each in movie.delayed if each.clue != clue.id),
        pointers=tuple(each for each in movie.pointers if each != clue.id),
    )
    take.emit(ClueFound(clue.id))
    if claim.kind == "need":
        questions.answer(take, "how", take.city.case.how.answer)
    elif claim.kind == "break" and claim.about and not movie.closing:
        questions.ask(take, claim.about, fixed("question_where", who=claim.about))
    elif claim.kind == "whereabouts" and claim.about:
        answer_where(take, claim.about)


def answer_where(take: Take, who: str) -> None:
    haunt = take.city.case.suspect(who).secret.haunt
    questions.answer(take, who, fixed("answer_where", who=who, haunt=haunt))


def delay(take: Take, clue: Clue, teller: str | None = None) -> None:
    take.change(delayed=(*take.movie.delayed, Delayed(clue.id, teller)))


def point_to(take: Take, clue: Clue, carrier: Carrier) -> None:
    """Say where a Clue can be had, and nothing of what it says."""
    take.change(pointers=(*take.movie.pointers, clue.id))
    parts = {
        "there": carrier.location,
        "teller": carrier.teller or "",
        "topic": topic(take.movie, clue),
    }
    key = "pointer_witness" if carrier.teller else "pointer_thing"
    take.phrase(key, (), "mention", None, **parts)


def topic(movie: Movie, clue: Clue) -> str:
    means = movie.city.case.means_topic
    return fixed(f"topic_{clue.claim.kind}", who=clue.claim.about or "", means=means)


def hear(take: Take, who: str) -> None:
    take.change(heard=(*take.movie.heard, who))


def crack(take: Take, who: str) -> None:
    take.change(cracked=(*take.movie.cracked, who))
    answer_where(take, who)


def accuse(take: Take, who: str) -> None:
    take.change(accused=who)


def lay_down(take: Take, clue: str, counts: bool) -> None:
    """A Clue counts only for the point that it is about."""
    take.change(laid=(*take.movie.laid, clue))
    if counts:
        take.mark(f"counts {clue}")
