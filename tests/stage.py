"""Sets the stage for a test: a City, a Movie at its first free move, and fixed dice."""

from dataclasses import replace
from functools import cache

from noirgen import Game, Options, generate_city
from noirgen.director.cues import run
from noirgen.model.effects import parse_effect
from noirgen.rules import effects, stage
from noirgen.rules.movie import Cue
from noirgen.rules.take import Take

STRONG, WEAK, MISS = (6, 6), (4, 4), (1, 1)


@cache
def a_city(**options):
    return generate_city(
        Options(**{"seed": "stage", "stance": "solve", "when": "before"} | options)
    )


def a_game(settings=None, **options):
    """A Game played up to the first menu."""
    game = Game(a_city(**options), settings)
    while not any(choice.text == "Leave" for choice in game.turn.choices):
        game.send("1")
    return game


def a_take(dice=(), city=None, **state):
    """The first Scene, with a lead who has no modifiers, no Belongings and no Role Actions."""
    movie = a_game().movie
    city = city or movie.city
    lead = replace(city.lead, motivations=dict.fromkeys(city.lead.motivations, 0), actions=())
    places = tuple(
        replace(place, facts=(replace(place.facts[0], edge="none"),)) for place in city.locations
    )
    city = replace(city, roles=(lead, *city.roles[1:]), locations=places)
    plain = {"belongings": (), "mod": 0, "knacks": {}, "rerolls": 0, "armor": 0, "threads": ()}
    return Take(
        replace(movie, city=city, thrown=tuple(dice), choices=(), agenda=(), **plain | state)
    )


def visit(take, location, *present):
    stage.begin_scene(take, None, location)
    for who in present:
        stage.enter(take, who)
    return take


def do(take, *texts):
    for text in texts:
        effects.apply(take, parse_effect(text))
    return take.movie


def cue(take, name, *args, beat=None):
    """Take one step, and whatever follows from it up to the next choice."""
    take.choose(Cue(name, args, beat))
    run(take)
    return take.movie


def pick(take, text):
    choice = next(each for each in take.movie.choices if text in each.text)
    take.choose(choice.cue)
    run(take)
    return take.movie


def said(turn):
    return "\n".join(line.text for line in turn.lines)
