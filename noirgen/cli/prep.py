"""The GM's commands: `city` and `crime`."""

import json
import sys
from collections.abc import Callable

import typer

from noirgen.cli import flags
from noirgen.cli.terminal import Terminal
from noirgen.export.city_json import city_json
from noirgen.export.notes import city_notes, crime_notes
from noirgen.export.page import Block, markdown
from noirgen.model.city import City
from noirgen.prep.generate import batch, generate_city
from noirgen.prep.options import Options, pick

_FORMATS = {"text": "text", "md": "md", "json": "json", "markdown": "md", "txt": "text"}


@flags.with_shared_flags
def city(options: Options, form: flags.Format = None, count: flags.Count = 1) -> None:
    """Print a City and a Crime to run tonight, with the truth last.

    Example: noirgen city --era 1940s > tonight.md
    """
    _print(options, form, count, city_notes)


@flags.with_shared_flags
def crime(options: Options, form: flags.Format = None, count: flags.Count = 1) -> None:
    """Print the Crime and its whole case.

    Example: noirgen crime --crime arson --seed harbor
    """
    _print(options, form, count, crime_notes)


def _print(
    options: Options, form: str | None, count: int, notes: Callable[[City], list[Block]]
) -> None:
    usual = "text" if sys.stdout.isatty() else "md"
    form = usual if form is None else pick("--format", form, _FORMATS)
    for number, each in enumerate(batch(options, flags.checked_count(count))):
        made = generate_city(each)
        if form == "json":
            typer.echo(json.dumps(city_json(made)))
        elif form == "md":
            typer.echo(("\n" if number else "") + markdown(notes(made)), nl=False)
        else:
            Terminal().page(notes(made))
