"""Prints the Movies that a bot plays."""

import json

import typer

from noirgen.cli.batches import cities, with_progress
from noirgen.cli.terminal import Terminal
from noirgen.export.notes import command
from noirgen.play.bots import BOTS, play_out
from noirgen.play.game import Game
from noirgen.play.settings import settings_flags
from noirgen.prep.changes import Changes
from noirgen.prep.options import Options, pick_word
from noirgen.rules.movie import Settings


def screen(
    options: Options, source: str | None, bot: str, count: int, settings: Settings, as_json: bool
) -> None:
    name, terminal = pick_word("--bot", bot, BOTS), Terminal()
    made = cities(options, Changes(source=source), count, to_play=True)
    for city in with_progress(made, count, to_screen=True):
        played = play_out(Game(city, settings), BOTS[name])
        if as_json:
            typer.echo(json.dumps({"seed": city.seed, "turns": [t.as_json() for t, _ in played]}))
            continue
        terminal.title_card(city)
        for turn, choice in played:
            terminal.lines(turn, city)
            if choice:
                terminal.chosen(choice.text)
        again = command("movie", city, "--bot", name, *settings_flags(settings))
        typer.echo(f"\nTo see this again: {again}")
