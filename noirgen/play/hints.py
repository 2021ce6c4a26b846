"""Help in three steps: what is missing, where it is, and what the notebook already shows.

A hint comes from the Clues found and from where the rest are carried, never from who did it.
"""

from noirgen.content.notes import fixed
from noirgen.model.case import Clue
from noirgen.mystery.solver import standing
from noirgen.rules import cover_up, notebook
from noirgen.rules.movie import Movie

STEPS = 3


def hint(movie: Movie, step: int) -> str:
    if movie.city.stance == "guilty":
        return _covering_up(movie, step)
    claims = notebook.claims(movie)
    standings = {who: standing(who, claims) for who in movie.city.suspects}
    left = [who for who, each in standings.items() if not each.cleared]
    breakable = [
        who
        for who in left
        if movie.city.case.clue_on("break", who).id in movie.found and who not in movie.cracked
    ]
    wanted = [clue for clue in notebook.within_reach(movie) if clue.claim.about in (None, *left)]
    settled = any(each.proved == 3 for each in standings.values())
    if breakable and not settled and movie.act < 3:
        who = breakable[0]
        clue = movie.city.case.clue_on("break", who).text
        there = movie.city.characters[who].base or ""
        return fixed(f"hint_break_{step}", who=who, there=there, clue=clue)
    if wanted and not settled:
        return _towards(movie, wanted[0], step)
    if step < STEPS or "briefed" not in movie.marks:
        return fixed(f"hint_reason_{min(step, 2)}")
    cleared = [
        fixed("hint_no_means" if each.means is False else "hint_no_opportunity", who=who)
        for who, each in standings.items()
        if each.cleared
    ]
    return " ".join(cleared) or fixed("hint_nobody_cleared")


def _covering_up(movie: Movie, step: int) -> str:
    loose = cover_up.exposed_carriers(movie)
    if step < STEPS or not loose:
        return fixed(f"hint_guilty_{min(step, 2)}")
    clue, at = loose[0]
    topic = fixed(f"your_{clue.claim.kind}")
    return fixed("hint_guilty_3", there=clue.carriers[at].location, topic=topic)


def _towards(movie: Movie, clue: Clue, step: int) -> str:
    carrier = notebook.carriers(movie, clue)[0]
    if carrier.method == "confront":
        carrier = notebook.carriers(movie, clue)[-1]
    parts = {"topic": notebook.topic(movie, clue), "there": carrier.location}
    if step < STEPS:
        return fixed(f"hint_clue_{step}", **parts)
    return fixed(
        "hint_ask" if carrier.teller else "hint_search", teller=carrier.teller or "", **parts
    )
