"""The `noirgen` command, and the one place where an error becomes a line and an exit code."""

import atexit
import gc
import io
import sys
from typing import Annotated

import typer

from noirgen.cli import play, prep, table
from noirgen.model.errors import NoirgenError, OptionError
from noirgen.model.typed import plain

app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False, add_completion=True)
for command in (
    play.play,
    play.resume,
    play.sequel,
    play.journal,
    play.movie,
    prep.city,
    prep.crime,
    prep.check,
    table.ask,
):
    app.command()(command)
app.command("list")(table.list_)
# So that -1 is read as a modifier.
app.command(context_settings={"ignore_unknown_options": True})(table.roll)


@app.callback(invoke_without_command=True)
def noirgen(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Noir stories with a true, fair case under them.

    \b
    noirgen play                 live a Movie
    noirgen city --era 1940s     get a City and a Crime to run tonight
    """
    if show_version:
        from importlib.metadata import version

        typer.echo(f"noirgen {version('noirgen')}")
        raise typer.Exit
    if not context.invoked_subcommand:
        typer.echo(context.get_help())


def main() -> None:
    # Start-up makes a great many objects that all stay alive, so looking for garbage is wasted.
    gc.set_threshold(500_000)
    # Python would also search them all for garbage on the way out, which takes a tenth of a run.
    atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline=None)
    try:
        sys.exit(app(prog_name="noirgen", standalone_mode=False))
    except NoirgenError as error:
        _fail(str(error), 2 if isinstance(error, OptionError) else 1)
    except typer.TyperException as error:
        _fail(f"{error.format_message()} (`noirgen --help` shows how)", error.exit_code)
    except typer.Abort:
        sys.exit(130)


def _fail(message: str, code: int) -> None:
    typer.echo(f"noirgen: {plain(message)}", err=True)
    sys.exit(code)
