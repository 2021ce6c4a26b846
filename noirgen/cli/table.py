"""Small tools for the table: `list`, `ask` and `roll`."""

from collections.abc import Iterator
from random import Random
from typing import Annotated

import typer

from noirgen.content.library import library
from noirgen.content.wording import Wording, fixed
from noirgen.director.oracle import ODDS, is_open, split_odds, yes_or_no
from noirgen.games import GAMES
from noirgen.model.dice import Roll, stream, two_dice
from noirgen.model.errors import NoirgenError, OptionError
from noirgen.play.saves import all_saves, read_summary
from noirgen.prep.options import folded, pick, pick_word, plain, read_seed

_WIDEST_MODIFIER = 9
Seed = Annotated[str | None, typer.Option(help="Makes the result repeatable.")]


def _eras() -> Iterator[str]:
    return (era.id for era in library().eras)


def _roles() -> Iterator[str]:
    return (f"{role.name:<17} {role.blurb}" for role in library().roles)


def _games() -> Iterator[str]:
    return iter(GAMES)


def _saves() -> Iterator[str]:
    for path in all_saves():
        try:
            save = read_summary(path)
        except NoirgenError as error:
            typer.echo(error, err=True)
            continue
        stage = "finished" if save.over else f"Scene {save.scene}"
        yield plain(f"{path.stem}: {save.title}, with {save.lead} ({stage})")


_LISTS = {"eras": _eras, "roles": _roles, "games": _games, "saves": _saves}


def list_(what: Annotated[str | None, typer.Argument(help=", ".join(_LISTS))] = None) -> None:
    """Show the Eras, Roles, games or saved Movies."""
    if what is None:
        for name, rows in _LISTS.items():
            typer.echo("\n  ".join([f"{name}:", *rows()]))
        return
    found = list(pick("list", what, _LISTS)())
    typer.echo("\n".join(found) or "There are none yet.", err=not found)


def _rng(seed: str | None, *purpose: str) -> Random:
    return Random() if seed is None else stream(read_seed(seed), *purpose)


def ask(
    question: Annotated[list[str], typer.Argument(help="Yes or no, or who, what, why.")],
    odds: Annotated[str, typer.Option(help=", ".join(ODDS))] = "even",
    seed: Seed = None,
) -> None:
    """Ask the oracle.

    Example: noirgen ask "Is the back door locked?" --odds likely
    """
    asked, odds = split_odds(" ".join(question), pick_word("--odds", odds, ODDS))
    if not folded(asked):
        raise OptionError('The question is empty. Try: noirgen ask "Is it raining?"')
    rng = _rng(seed, "oracle", folded(asked))
    if is_open(asked):
        typer.echo(Wording(rng).phrase("oracle_prompt_alone"))
        return
    answer, die = yes_or_no(odds, rng)
    typer.echo(f"{fixed(f'oracle_{answer}')} (d20: {die}; yes on {ODDS[odds]} or less)")


def roll(
    modifier: Annotated[int, typer.Argument(help="Added to the dice, such as +1 or -2.")] = 0,
    seed: Seed = None,
) -> None:
    """Roll two dice, and read the result.

    Example: noirgen roll +1
    """
    if abs(modifier) > _WIDEST_MODIFIER:
        raise OptionError(f"That modifier is too large. Keep it within {_WIDEST_MODIFIER} of zero.")
    rolled = Roll(two_dice(_rng(seed, "roll")), modifier)
    typer.echo(f"{rolled}. {fixed(f'result_plain_{rolled.tier}')}")
