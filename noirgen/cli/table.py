"""Small tools for the table: `list`, `ask` and `roll`."""

from random import Random
from typing import Annotated

import typer

from noirgen.cli import flags
from noirgen.model.errors import OptionError

_WIDEST_MODIFIER = 9
Seed = Annotated[str | None, typer.Option(help="Makes the result repeatable.")]
What = Annotated[
    str | None,
    typer.Argument(help="eras, roles, games or saves.", autocompletion=flags.completing("list")),
]
Odds = Annotated[str, typer.Option(help="very-unlikely, unlikely, even, likely or very-likely.")]


def list_(
    what: What = None,
    pack: flags.Packs = None,
    game: Annotated[str | None, typer.Option(help="Show this game's Roles.")] = None,
    featurette: Annotated[str | None, typer.Option(help="Show this one's Roles or Eras.")] = None,
) -> None:
    """Show the Eras, Roles, games, Featurettes or saved Movies.

    \b
    noirgen list saves
    noirgen list roles --featurette narwhal
    """
    from noirgen.cli.lists import LISTS
    from noirgen.prep.options import Options, pick, read_game
    from noirgen.prep.sources import read_sources

    sources = read_sources(Options(pack=pack))
    sheet = read_game(Options(game=game, featurette=featurette))
    if what is None:
        for name, rows in LISTS.items():
            typer.echo("\n  ".join([f"{name}:", *rows(sources, sheet)]))
        return
    found = list(pick("list", what, LISTS)(sources, sheet))
    typer.echo("\n".join(found) or "There are none yet.", err=not found)


def _rng(seed: str | None, *purpose: str) -> Random:
    from noirgen.model.dice import stream
    from noirgen.prep.options import read_seed

    return Random() if seed is None else stream(read_seed(seed), *purpose)


def ask(
    question: Annotated[list[str], typer.Argument(help="Yes or no, or who, what, why.")],
    odds: Odds = "even",
    seed: Seed = None,
) -> None:
    """Ask the oracle.

    \b
    noirgen ask "Is the back door locked?" --odds likely
    """
    from noirgen.content.notes import fixed, fixed_lines
    from noirgen.director.oracle import ODDS, is_open, split_odds, yes_or_no
    from noirgen.model.typed import folded
    from noirgen.prep.options import pick_word

    asked, odds = split_odds(" ".join(question), pick_word("--odds", odds, ODDS))
    if not folded(asked):
        raise OptionError('The question is empty. Try: noirgen ask "Is it raining?"')
    rng = _rng(seed, "oracle", folded(asked))
    if is_open(asked):
        typer.echo(rng.choice(fixed_lines("oracle_prompt_alone")))
        return
    answer, die = yes_or_no(odds, rng)
    typer.echo(f"{fixed(f'oracle_{answer}')} (d20: {die}; yes on {ODDS[odds]} or less)")


def roll(
    modifier: Annotated[int, typer.Argument(help="Added to the dice, such as +1 or -2.")] = 0,
    seed: Seed = None,
) -> None:
    """Roll two dice, and read the result.

    \b
    noirgen roll +1
    """
    from noirgen.content.notes import fixed
    from noirgen.model.dice import Roll, two_dice

    if abs(modifier) > _WIDEST_MODIFIER:
        raise OptionError(f"That modifier is too large. Keep it within {_WIDEST_MODIFIER} of zero.")
    rolled = Roll(two_dice(_rng(seed, "roll")), modifier)
    typer.echo(f"{rolled}. {fixed(f'result_plain_{rolled.tier}')}")
