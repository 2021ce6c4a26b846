"""What the player adds in their own words. It is quoted, never interpreted, and it comes back.

Each addition asks for what it needs, then puts the interrupted choices back. It costs no move.
"""

from collections.abc import Iterable
from typing import get_args

from noirgen.content.notes import fixed
from noirgen.director.beats import stock
from noirgen.director.cues import step
from noirgen.model.cast import Pronouns
from noirgen.model.effects import Effect
from noirgen.rules import authorship, effects, questions
from noirgen.rules.movie import Choice, Cue, Movie
from noirgen.rules.take import Take

_EDGES = ("check", "talk", "fight")


def _choose(take: Take, asking: str, cue: Cue, answers: Iterable[tuple[str, str]]) -> None:
    choices = (Choice(label, "decide", Cue(cue.name, (*cue.args, key))) for key, label in answers)
    take.offer(choices, fixed(f"asking_{asking}"))


def _good_or_ill(take: Take, cue: Cue) -> None:
    _choose(take, "good_or_ill", cue, ((way, fixed(f"label_{way}")) for way in ("good", "ill")))


def within_earshot(movie: Movie) -> list[str]:
    """Whom an addition may be about: the Roles, and the People whom the lead has met."""
    city = movie.city
    everyone = [*(role.id for role in city.roles[1:]), *filter(city.person, movie.met)]
    return [who for who in everyone if who not in movie.gone]


def _who(take: Take, cue: Cue) -> None:
    _choose(take, "who", cue, ((who, f"{{{who}.full}}") for who in within_earshot(take.movie)))


def _comes_back(take: Take, moment: str, **parts: str) -> None:
    """Each of these beats is a line that takes the addition in, with the pay-off as its `later`."""
    beat = stock(take, moment, **parts)
    assert beat and beat.later
    take.tell(beat.text, voice="mention")
    questions.plant(take, beat.later, free=True, urgent=True)
    authorship.resume(take)


@step
def add_say(take: Take, words: str) -> None:
    if "montage" in take.movie.marks:
        take.tell("{words}", words=words)
        authorship.resume(take)
    else:
        _comes_back(take, "said", words=words)


@step
def add_fact(take: Take, words: str, edge: str = "") -> None:
    if not edge:
        answers = ((each, fixed(f"action_{each}")) for each in _EDGES)
        _choose(take, "edge", Cue("add_fact", (words,)), answers)
        return
    authorship.add_fact(take, words, edge)
    _comes_back(take, "fact", words=words)


@step
def add_introduce(take: Take, name: str, trade: str, pronouns: str = "", way: str = "") -> None:
    if not pronouns:
        answers = ((each, fixed(f"label_{each}")) for each in get_args(Pronouns))
        _choose(take, "pronouns", Cue("add_introduce", (name, trade)), answers)
    elif not way:
        _good_or_ill(take, Cue("add_introduce", (name, trade, pronouns)))
    else:
        who = authorship.add_person(take, name, trade, pronouns, 1 if way == "good" else -1)
        _comes_back(take, f"person_{way}", who=who)


@step
def add_hook(take: Take, words: str, who: str = "", way: str = "") -> None:
    if not who:
        _who(take, Cue("add_hook", (words,)))
    elif not way:
        _good_or_ill(take, Cue("add_hook", (words, who)))
    else:
        authorship.add_hook(take, words, who, "loyalty" if way == "good" else "grudge")
        _comes_back(take, f"hook_{way}", who=who, words=words)
        effects.apply(take, Effect("bond", who, amount=1 if way == "good" else -1))


@step
def add_thread(take: Take, words: str, who: str = "", way: str = "") -> None:
    if not who:
        _who(take, Cue("add_thread", (words,)))
    elif not way:
        _good_or_ill(take, Cue("add_thread", (words, who)))
    else:
        _comes_back(take, f"thread_{way}", who=who, words=words)


@step
def add_pose(take: Take, words: str, who: str = "") -> None:
    if not who:
        _who(take, Cue("add_pose", (words,)))
    else:
        _comes_back(take, "posed", who=who, words=words)
