"""Starts a Movie, and takes it from one choice to the next."""

# Importing a module of steps is what puts them on the Director's list.
from noirgen.director import (  # noqa: F401
    acts,
    additions,
    climax,
    cutaway,
    drama,
    improvise,
    montage,
    opening,
    prices,
)
from noirgen.director.cues import run
from noirgen.model.city import City
from noirgen.rules import authorship, rolls
from noirgen.rules.movie import Cue, Movie, Settings, opening_state
from noirgen.rules.take import Take


def begin(city: City, settings: Settings) -> Take:
    take = Take(opening_state(city, settings))
    run(take)
    return take


def advance(movie: Movie, cue: Cue, dice: tuple[int, int] | None = None) -> Take:
    take = Take(movie)
    if dice:
        rolls.throw(take, dice)
    take.choose(cue)
    run(take)
    return take


def interject(movie: Movie, cue: Cue) -> Take:
    """Take an addition from the player, and then return to the choices at hand."""
    take = Take(movie)
    authorship.interrupt(take)
    take.choose(cue)
    run(take)
    return take
