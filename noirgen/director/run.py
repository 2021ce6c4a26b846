"""Starts a Movie, and takes it from one choice to the next."""

from dataclasses import replace

from noirgen.content.games import games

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
from noirgen.model.errors import OptionError
from noirgen.rules import authorship, rolls
from noirgen.rules.movie import Cue, Movie, Settings, opening_state
from noirgen.rules.take import Take


def begin(city: City, settings: Settings) -> Take:
    take = Take(opening_state(city, settings))
    take.change(settings=_by_its_rules(take))
    run(take)
    return take


def _by_its_rules(take: Take) -> Settings:
    settings, rules, name = take.movie.settings, take.rules, games()[take.city.game].name
    if settings.own_dice and not rules.by_the_book:
        raise OptionError(f"--dice own: {name} has no dice. Drop it.")
    if settings.ending == Settings().ending:
        return replace(settings, ending=rules.endings[0])
    if settings.ending not in rules.endings:
        raise OptionError(f"--ending: {name} has only these: {', '.join(rules.endings)}.")
    return settings


def advance(movie: Movie, cue: Cue, dice: tuple[int, int] | None = None) -> Take:
    take = Take(movie)
    if dice:
        rolls.throw(take, dice)
    take.choose(cue)
    if choice := next((each for each in movie.choices if each.cue == cue), None):
        take.rules.chosen(take, choice)
    run(take)
    return take


def interject(movie: Movie, cue: Cue) -> Take:
    """Take an addition from the player, and then return to the choices at hand."""
    take = Take(movie)
    authorship.interrupt(take)
    take.choose(cue)
    run(take)
    return take
