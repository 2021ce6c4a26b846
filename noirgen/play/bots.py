"""Bots that play from the player's view alone."""

import re
from collections.abc import Callable, Iterator
from random import Random

from noirgen.model.case import ClueKind
from noirgen.model.dice import stream
from noirgen.mystery.solver import standing
from noirgen.play.game import Game
from noirgen.play.view import Offered, Turn

Bot = Callable[[Turn, Random], Offered]
_WORTH: dict[ClueKind, float] = {"need": 9, "means": 7, "whereabouts": 8, "break": 3, "motive": 3}


def _without_showdown(turn: Turn) -> list[Offered]:
    early = any(choice.kind == "go" for choice in turn.choices)
    return [choice for choice in turn.choices if not (early and choice.kind == "accuse")]


def random_bot(turn: Turn, rng: Random) -> Offered:
    return rng.choice(_without_showdown(turn))


def reckless_bot(turn: Turn, rng: Random) -> Offered:
    fights = [choice for choice in turn.choices if choice.kind == "fight"]
    return rng.choice(fights) if fights else random_bot(turn, rng)


def accuse_with_care(turn: Turn, rng: Random) -> Offered | None:
    """Name the likeliest suspect, and lay down the Clue that fits each point."""
    accusing = [choice for choice in _without_showdown(turn) if choice.kind == "accuse"]
    if not accusing:
        return None
    if wanted := accusing[-1].seeks:
        claims = ((choice, turn.claims.get(choice.target or "")) for choice in accusing)
        return next(
            (c for c, claim in claims if claim and claim.kind == wanted[0][0]), accusing[-1]
        )

    def case_against(choice: Offered) -> tuple[bool, int, float]:
        held = standing(choice.target or "", turn.claims.values())
        return not held.cleared, held.proved - bool(held.motive), rng.random()

    return max(accusing, key=case_against)


def careful_bot(turn: Turn, rng: Random) -> Offered:
    if accusation := accuse_with_care(turn, rng):
        return accusation
    if all(choice.kind == "confront" for choice in turn.choices):
        return max(turn.choices, key=lambda c: turn.claims[c.target or ""].kind == "break")
    if turn.act == 3 and turn.choices[0].kind == "decide" and len(turn.choices) == 2:
        return turn.choices[0]
    return max(_without_showdown(turn), key=lambda choice: _appeal(turn, choice) + rng.random())


def _appeal(turn: Turn, choice: Offered) -> float:
    odds = re.search(r"[+-]\d+$", choice.detail)
    skill = int(odds[0]) * 0.4 if odds else 0
    if choice.kind == "fight":
        return sum(_worth(turn, *seek) for seek in choice.seeks) / 2 - 3
    if choice.kind == "confront":
        held = {claim.kind for claim in turn.claims.values() if claim.about == choice.target}
        return 2 + _worth(turn, "whereabouts", choice.target) if "break" in held else -9
    if choice.kind == "role":
        return 2.5 + skill
    worth = sum(_worth(turn, *seek) for seek in choice.seeks)
    if choice.kind == "go":
        # A destination with a catch is the Crime's clock.
        return worth + 9 * bool(choice.detail)
    if choice.seeks:
        return worth + (skill + 1 if odds else 0 if choice.detail else 2)
    return skill


def _worth(turn: Turn, kind: ClueKind, who: str | None) -> float:
    """How much a Clue would narrow the case. Nothing, if its suspect is already cleared."""
    if not who:
        return _WORTH[kind]
    standings = {each: standing(each, turn.claims.values()) for each in turn.suspects}
    caught = [each for each, held in standings.items() if held.means and held.opportunity]
    if standings[who].cleared or (caught and (who not in caught or kind != "motive")):
        return 0
    return _WORTH[kind] + 4 * bool(standings[who].means)


BOTS: dict[str, Bot] = {"careful": careful_bot, "random": random_bot, "reckless": reckless_bot}


def play_out(game: Game, bot: Bot) -> Iterator[tuple[Turn, Offered | None]]:
    """Each Turn of the Movie, with what the bot chose at it."""
    rng = stream(game.movie.city.seed, "bot")
    while not game.turn.over:
        choice = bot(game.turn, rng)
        yield game.turn, choice
        game.send(choice.key)
    yield game.turn, None
