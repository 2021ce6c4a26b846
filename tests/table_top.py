"""Sets the stage for another game: its first free move, with the dice or coins to come."""

from dataclasses import replace
from functools import cache

from noirgen import Game, Options, generate_city
from noirgen.content.notes import speaking
from noirgen.play.bots import careful_bot, play_out, random_bot

HEADS, TAILS = (1, 1), (2, 2)


@cache
def a_city(**options):
    return generate_city(Options(**{"seed": "stage"} | options))


def play_until(wanted, bot=careful_bot, **options):
    """A Game at the first turn that offers a choice with these words, in its text or detail."""
    for seed in range(30):
        game = Game(a_city(**{"seed": seed} | options))
        for turn, _ in play_out(game, bot):
            if any(wanted in f"{each.text} {each.detail}" for each in turn.choices):
                return game
    raise AssertionError(f"no Movie offers {wanted!r}")


def pick(game, wanted, *thrown):
    """What is said when the choice with these words is picked."""
    rig(game, thrown=thrown)
    key = next(c.key for c in game.turn.choices if wanted in f"{c.text} {c.detail}")
    return "\n".join(line.text for line in game.send(key).lines)


def offered(game):
    return [choice.text for choice in game.turn.choices]


def rig(game, **state):
    game.reel.amend(replace(game.movie, **state))


@cache
def played(bot=random_bot, **options):
    game = Game(a_city(**options))
    return game, [turn for turn, _ in play_out(game, bot)]


def told(turns):
    return "\n".join(line.text for turn in turns for line in turn.lines)


def scenes(turns):
    return [scene for turn in turns for scene in turn.scenes_begun]


def in_its_words(game):
    return speaking(game.movie.city.game)
