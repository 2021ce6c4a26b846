"""The player's commands: `play`, `resume` and `movie`."""

import json
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from noirgen.cli import flags
from noirgen.cli.setup import ask, set_up
from noirgen.cli.terminal import Terminal
from noirgen.export.notes import command
from noirgen.model.errors import NoirgenError
from noirgen.play.bots import BOTS, play_out
from noirgen.play.evening import a_new_evening, recent_schemes
from noirgen.play.game import Game
from noirgen.play.saves import SaveFile, find_save, load_game, new_save_path
from noirgen.prep.generate import batch, generate_city
from noirgen.prep.options import Options, pick


@flags.with_shared_flags
def play(
    options: Options,
    save: Annotated[Path | None, typer.Option(help="Save here, not in the data folder.")] = None,
    dice: Annotated[str, typer.Option(help="program, or own to roll real dice.")] = "program",
    ending: flags.Ending = "cost",
    acts: flags.Acts = "2",
    plain: flags.Plain = False,
    as_json: flags.Json = False,
) -> None:
    """Play a solo Movie. Every move is saved.

    Example: noirgen play --role "private eye" --name "Nell Garrity" --pronouns she
    """
    settings = flags.read_settings(ending, acts, dice)
    options = a_new_evening(options, recent_schemes() if options.seed is None else set())
    save = save.expanduser() if save else None
    if save and save.exists() and (save.is_dir() or save.stat().st_size):
        raise NoirgenError(f"{save} exists. Go on with `noirgen resume`, or name another file.")
    if sys.stdin.isatty() and not as_json:
        try:
            options = set_up(options, Terminal())
        except (EOFError, KeyboardInterrupt):
            return
    city = generate_city(options)
    typer.echo(
        f"To play this again: {command('play', city, *flags.settings_flags(settings))}", err=True
    )
    _run(Game(city, settings), SaveFile(save or new_save_path(city)), as_json)


def resume(
    save: Annotated[str | None, typer.Argument(help="A name from `list saves`, or a file.")] = None,
    plain: flags.Plain = False,
    as_json: flags.Json = False,
) -> None:
    """Go on with the latest Movie, or the one named."""
    path = find_save(save)
    _run(load_game(path), SaveFile(path), as_json)


def _run(game: Game, file: SaveFile, as_json: bool) -> None:
    terminal, city = Terminal(), game.movie.city
    file.write(game)
    if not as_json:
        terminal.title_card(city)
    try:
        while True:
            turn = game.turn
            if as_json:
                typer.echo(json.dumps(turn.as_json()))
            else:
                terminal.lines(turn, game.movie.city)
            if game.quitting or (turn.over and not as_json):
                break
            if not as_json:
                terminal.choices(turn)
            game.send(ask("> "))
            file.write(game)
    except (EOFError, KeyboardInterrupt):
        pass
    if not game.turn.over:
        typer.echo(
            f"\nSaved. To go on: {shlex.join(['noirgen', 'resume', str(file.path)])}", err=True
        )


@flags.with_shared_flags
def movie(
    options: Options,
    bot: Annotated[str, typer.Option(help="careful, random or reckless.")] = "careful",
    count: flags.Count = 1,
    ending: flags.Ending = "cost",
    acts: flags.Acts = "2",
    as_json: flags.Json = False,
) -> None:
    """Watch a bot play a whole Movie. Nothing is saved.

    Example: noirgen movie --seed harbor --bot reckless
    """
    name, settings = (
        pick("--bot", bot, {name: name for name in BOTS}),
        flags.read_settings(ending, acts),
    )
    terminal = Terminal()
    for each in batch(options, flags.checked_count(count)):
        city = generate_city(each)
        played = play_out(Game(city, settings), BOTS[name])
        if as_json:
            typer.echo(json.dumps({"seed": city.seed, "turns": [t.as_json() for t, _ in played]}))
            continue
        terminal.title_card(city)
        for turn, choice in played:
            terminal.lines(turn, city)
            if choice:
                terminal.chosen(choice.text)
        again = command("movie", city, "--bot", name, *flags.settings_flags(settings))
        typer.echo(f"\nTo see this again: {again}")
