"""Bots that play from the player's view alone."""

from collections.abc import Callable, Iterator
from random import Random

from noirgen.model.dice import stream
from noirgen.play.careful import careful_bot, without_showdown
from noirgen.play.game import Game
from noirgen.play.view import Offered, Turn

Bot = Callable[[Turn, Random], Offered]


def random_bot(turn: Turn, rng: Random) -> Offered:
    return rng.choice(without_showdown(turn))


def reckless_bot(turn: Turn, rng: Random) -> Offered:
    fights = [choice for choice in turn.choices if choice.kind == "fight"]
    return rng.choice(fights) if fights else random_bot(turn, rng)


BOTS: dict[str, Bot] = {"careful": careful_bot, "random": random_bot, "reckless": reckless_bot}


def play_out(game: Game, bot: Bot) -> Iterator[tuple[Turn, Offered | None]]:
    """Each Turn of the Movie, with what the bot chose at it."""
    rng = stream(game.movie.city.seed, "bot")
    while not game.turn.over:
        choice = bot(game.turn, rng)
        yield game.turn, choice
        game.send(choice.key)
    yield game.turn, None
