"""Starts or resumes a Movie in one of the three front ends."""

import json
import os
import shlex
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal

import typer

from noirgen.cli.plain import Keyboard, play_plain, set_up
from noirgen.content.notes import speaking_of
from noirgen.export.notes import command
from noirgen.model.city import City
from noirgen.model.errors import NoirgenError
from noirgen.play.evening import a_new_evening
from noirgen.play.game import Game
from noirgen.play.home import find_save
from noirgen.play.saves import load_game
from noirgen.play.settings import settings_flags
from noirgen.play.sitting import Sitting, in_use
from noirgen.prep.changes import Changes, obtain
from noirgen.prep.options import Options
from noirgen.prep.sequel import sequel
from noirgen.prep.setup import SetUp
from noirgen.prep.sources import read_sources
from noirgen.rules.movie import Settings

FrontEnd = Literal["screen", "plain", "json"]


def front_end(plain: bool, as_json: bool) -> FrontEnd:
    able = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return "json" if as_json else "screen" if able and not plain else "plain"


def start(
    options: Options, source: str | None, settings: Settings, path: Path | None, front: FrontEnd
) -> None:
    _check_free(path)
    sources = read_sources(options)

    def begin(city: City) -> Sitting:
        return Sitting.begin(Game(city, settings), path)

    if source is not None or options.seats is not None:
        sitting = begin(obtain(options, sources, Changes(source=source), to_play=True))
    else:
        setup = SetUp(a_new_evening(options, sources), sources)
        if front == "screen":
            from noirgen.tui.app import Theater

            with speaking_of(setup.city):
                _full_screen(Theater(setup=setup, begin=begin).show())
            return
        if front == "plain" and sys.stdin.isatty() and not set_up(setup):
            return
        sitting = begin(setup.city)
    if front != "screen":
        _say_again(sitting)
    _run(sitting, front)


def _check_free(path: Path | None) -> None:
    if path and in_use(path):
        raise NoirgenError(f"{path} exists. Go on with `noirgen resume`, or name another file.")


def follow(name: str | None, packs: list[str] | None, path: Path | None, front: FrontEnd) -> None:
    _check_free(path)
    movie = load_game(find_save(name)).movie
    city = sequel(movie, read_sources(Options(pack=packs)).library_of(movie.city))
    _run(Sitting.begin(Game(city, movie.settings), path), front)


def go_on(name: str | None, front: FrontEnd) -> None:
    _run(Sitting.resume(find_save(name)), front)


def _run(sitting: Sitting, front: FrontEnd) -> None:
    with speaking_of(sitting.game.movie.city):
        if front == "screen":
            from noirgen.tui.app import Theater

            _full_screen(Theater(sitting=sitting).show())
            return
        with closing(sitting), suppress(EOFError, KeyboardInterrupt):
            (_play_json if front == "json" else play_plain)(sitting)
    _farewell(sitting)


def _play_json(sitting: Sitting) -> None:
    keyboard = Keyboard(editing=False)
    typer.echo(json.dumps(sitting.game.turn.as_json()))
    while not sitting.game.quitting:
        typer.echo(json.dumps(sitting.send(keyboard.ask("")).as_json()))


def _full_screen(sitting: Sitting | None) -> None:
    if sitting:
        sitting.close()
        _say_again(sitting)
        _farewell(sitting)


def _say_again(sitting: Sitting) -> None:
    movie = sitting.game.movie
    again = command("play", movie.city, *settings_flags(movie.settings))
    # A sequel comes of a save, and no command repeats it.
    if movie.city.flags:
        typer.echo(f"To play this again: {again}", err=True)


def _farewell(sitting: Sitting) -> None:
    verb, why = (
        ("journal", "To keep the story") if sitting.game.turn.over else ("resume", "To go on")
    )
    typer.echo(f"\nSaved. {why}: {shlex.join(['noirgen', verb, str(sitting.path)])}", err=True)
