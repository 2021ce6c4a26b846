"""At a table the players' Roles take turns to lead. What is each one's own waits on the bench."""

from dataclasses import fields, replace

from noirgen.rules.events import Faced
from noirgen.rules.movie import Standing, opening_state
from noirgen.rules.take import Take

_OWN_MARKS = ("beat goal", "goal given up", "word is out", "luck ", "used ")


def hand_over(take: Take, who: str) -> None:
    movie = take.movie
    if who == movie.lead:
        return
    city, keys = movie.city.facing(who), [field.name for field in fields(Standing)]
    own = tuple(mark for mark in movie.marks if mark.startswith(_OWN_MARKS))
    sitting = replace(Standing(**{key: getattr(movie, key) for key in keys}), marks=own)
    rising = movie.benched.get(who) or opening_state(city, movie.settings)
    shared = (mark for mark in movie.marks if mark not in own)
    changes = {key: getattr(rising, key) for key in keys} | {"marks": (*shared, *rising.marks)}
    take.change(city=city, benched=movie.benched | {movie.lead: sitting}, **changes)
    take.emit(Faced(who))
