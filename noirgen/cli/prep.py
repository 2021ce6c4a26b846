"""The GM's commands: `city`, `crime` and `check`."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from noirgen.cli import flags

if TYPE_CHECKING:
    from noirgen.prep.options import Options

_MOST_FAULTS = 50
Format = Annotated[
    str | None,
    Option(
        "--format",
        help="text, md, html, json or obsidian.  [default: text on a terminal, otherwise md]",
        autocompletion=flags.completing("format"),
    ),
]
Table = Annotated[
    str | None, Option(metavar="N", help="A case with no Roles in it, for N players to join.")
]
Cast = Annotated[
    str | None, Option(help='Add a table\'s Roles: "Mook:Lefty:she, Reporter:Ida Voss".')
]
Renames = Annotated[
    list[str] | None, Option(metavar="OLD=NEW", help="Rename a character, Location or the City.")
]
Repronouns = Annotated[list[str] | None, Option(metavar="NAME=they", help="Change pronouns.")]
Rerolls = Annotated[
    list[str] | None, Option(metavar="NAME", help="Replace a Location, a character or the crime.")
]


@flags.with_shared_flags
def city(
    options: "Options",
    full: Annotated[bool, Option("--full", help="Print the whole dossier.")] = False,
    form: Format = None,
    out: flags.Out = None,
    force: flags.Force = False,
    players: Annotated[bool, Option("--players", help="Only what the table may see.")] = False,
    is_open: Annotated[bool, Option("--open", help="For a group with no GM: no truth.")] = False,
    table: Table = None,
    source: flags.Source = None,
    cast: Cast = None,
    reroll: Rerolls = None,
    rename: Renames = None,
    repronoun: Repronouns = None,
    count: flags.Count = 1,
) -> None:
    """Print a City and a Crime to run tonight.

    \b
    noirgen city --era 1920s                      two pages, with the truth last
    noirgen city --out tonight.html               the whole dossier, to print
    noirgen city --table 4 --out case.json        store a case for four players
    noirgen city --from case.json --cast "Mook:Lefty:she, Reporter" --full
    """
    from noirgen.cli.batches import cities
    from noirgen.cli.publish import publish
    from noirgen.export.dossier import Edition
    from noirgen.prep.changes import Changes

    changes = Changes(
        source=source,
        cast=cast,
        reroll=reroll or (),
        rename=rename or (),
        repronoun=repronoun or (),
    )
    made = cities(replace(options, table=table), changes, count)
    publish(made, "full" if full else "city", Edition(is_open, players), form, out, force, count)


@flags.with_shared_flags
def crime(
    options: "Options",
    form: Format = None,
    out: flags.Out = None,
    force: flags.Force = False,
    table: Table = None,
    source: flags.Source = None,
    count: flags.Count = 1,
) -> None:
    """Print the Crime and its whole case.

    \b
    noirgen crime --crime arson --seed harbor
    noirgen crime --from case.json
    """
    from noirgen.cli.batches import cities
    from noirgen.cli.publish import publish
    from noirgen.export.dossier import Edition
    from noirgen.prep.changes import Changes

    made = cities(replace(options, table=table), Changes(source=source), count)
    publish(made, "crime", Edition(), form, out, force, count)


def check(pack: Annotated[list[str], typer.Argument(help="The pack's folder.")]) -> None:
    """Check a pack of your own content.

    \b
    noirgen check my-pack
    """
    from noirgen.content.packs import examine
    from noirgen.model.typed import plain

    reading = examine(pack)
    for fault in reading.faults[:_MOST_FAULTS]:
        typer.echo(plain(fault), err=True)
    if len(reading.faults) > _MOST_FAULTS:
        typer.echo(f"And {len(reading.faults) - _MOST_FAULTS} more.", err=True)
    if reading.faults:
        raise typer.Exit(1)
    typer.echo(f"No faults. It holds {reading.summary}.")
