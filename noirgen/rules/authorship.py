"""The player's additions to the City. The past deed is locked; nothing here touches the case."""

from dataclasses import replace
from typing import Any

from noirgen.content.notes import fixed
from noirgen.model.cast import Agenda, Hook, HookKind, Person
from noirgen.model.place import Fact
from noirgen.model.topics import unavoidable
from noirgen.rules import questions
from noirgen.rules.movie import Movie
from noirgen.rules.take import Take


def interrupt(take: Take) -> None:
    take.change(held=(take.movie.asking, take.movie.choices))


def resume(take: Take) -> None:
    assert take.movie.held
    asking, choices = take.movie.held
    take.change(held=None)
    take.offer(choices, asking)


def _amend(take: Take, **changes: Any) -> None:
    take.change(city=replace(take.city, **changes))


def add_fact(take: Take, words: str, edge: Any) -> None:
    fact, here = Fact(text=words, told=words, edge=edge), take.movie.scene.location
    places = (
        replace(p, facts=(*p.facts, fact)) if p.id == here else p for p in take.city.locations
    )
    _amend(take, locations=tuple(places))
    take.note("note_fact", here=here or "", action=fixed(f"action_{edge}"))


def add_person(take: Take, name: str, trade: str, pronouns: Any, bond: int) -> str:
    who = f"p{len(take.city.people) + 1}"
    person = Person(
        id=who,
        name=name,
        short=name,
        pronouns=pronouns,
        trade=trade or fixed("stranger"),
        agenda=Agenda(text=fixed("own_agenda")),
        added=True,
    )
    _amend(take, people=(*take.city.people, person))
    take.change(met=(*take.movie.met, who), bonds=take.movie.bonds | {who: bond})
    return who


def add_hook(take: Take, words: str, who: str, kind: HookKind) -> None:
    hook = Hook(between=(who, take.movie.lead), kind=kind, text=words, added=True)
    _amend(take, hooks=(*take.city.hooks, hook))


def ban(movie: Movie, unwanted: Movie, topics: tuple[str, ...]) -> Movie:
    """Keep out the topics, the beats and the pay-offs that led from this Movie to the other."""
    played = (mark for mark in unwanted.marks[len(movie.marks) :] if mark.startswith("beat "))
    avoid = tuple(sorted({*movie.settings.avoid, *topics}))
    take = Take(
        replace(movie, marks=(*movie.marks, *played), settings=replace(movie.settings, avoid=avoid))
    )
    for thread in movie.threads:
        if thread not in unwanted.threads or unavoidable(thread.beat) & set(avoid):
            questions.pay(take, thread)
            questions.answer(take, thread.beat.question, "")
    return take.movie
