"""A guilty lead's trail: what has been buried, what that left behind, and what has been found."""

from noirgen.model.case import Clue
from noirgen.rules.movie import Movie
from noirgen.rules.take import Take

_BURIED, _TRACE = -3, 1


def is_buried(movie: Movie, clue: Clue, carrier: int) -> bool:
    return f"buried {clue.id} {carrier}" in movie.marks


def trail(movie: Movie, clue: Clue) -> int:
    """The modifier to find a Clue. Burying makes it hard, but no Clue is ever gone for good."""
    buried = sum(is_buried(movie, clue, at) for at in range(len(clue.carriers)))
    return _BURIED * buried + _TRACE * movie.marks.count(f"trace {clue.id}")


def bury(take: Take, clue: Clue, carrier: int) -> None:
    take.mark(f"buried {clue.id} {carrier}")
    take.note("note_buried", amount=f"{trail(take.movie, clue):+}")


def leave_trace(take: Take, clue: Clue) -> None:
    take.mark(f"trace {clue.id}")
    take.note("note_trace", amount=f"{trail(take.movie, clue):+}")


def exposed_carriers(movie: Movie) -> list[tuple[Clue, int]]:
    """What could still hang the lead, and has not been seen to."""
    return [
        (clue, at)
        for clue in movie.city.case.clues
        if clue.claim.about == movie.lead and clue.claim.kind != "break"
        for at, carrier in enumerate(clue.carriers)
        if clue.id not in movie.hunted
        and carrier.method != "confront"
        and not is_buried(movie, clue, at)
    ]


def hunt_down(take: Take, clue: Clue) -> None:
    take.change(hunted=(*take.movie.hunted, clue.id))


def tell_story(take: Take, detail: str, words: str) -> None:
    take.change(story=take.movie.story | {detail: words})
    take.note("note_lie")


def frame(take: Take, who: str) -> None:
    take.change(framed=who)
    take.note("note_framed", who=who)
