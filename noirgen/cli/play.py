"""The player's commands: `play`, `resume`, `journal` and `movie`."""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from noirgen.cli import flags

if TYPE_CHECKING:
    from noirgen.prep.options import Options

Save = Annotated[
    str | None,
    typer.Argument(
        help="A title or name from `list saves`, or a file.  [default: the latest]",
        autocompletion=flags.completing("save"),
    ),
]


@flags.with_shared_flags
def play(
    options: "Options",
    source: flags.Source = None,
    save: flags.SaveTo = None,
    dice: Annotated[str, Option(help="program, or own to roll real dice.")] = "program",
    ending: flags.Ending = "cost",
    acts: flags.Acts = "2",
    plain: flags.Plain = False,
    as_json: flags.Json = False,
) -> None:
    """Play a solo Movie. Every move is saved.

    \b
    noirgen play
    noirgen play --era 1970s --role "private eye" --name "Nell Garrity" --pronouns she
    """
    from noirgen.cli import playing
    from noirgen.play.settings import read_settings

    settings, path = read_settings(ending, acts, dice), save.expanduser() if save else None
    playing.start(options, source, settings, path, playing.front_end(plain, as_json))


def resume(save: Save = None, plain: flags.Plain = False, as_json: flags.Json = False) -> None:
    """Go on with the latest Movie, or the one named.

    \b
    noirgen resume
    noirgen resume "the last ferry" --plain
    """
    from noirgen.cli import playing

    playing.go_on(save, playing.front_end(plain, as_json))


def sequel(
    previous: Save = None,
    save: flags.SaveTo = None,
    pack: flags.Packs = None,
    plain: flags.Plain = False,
    as_json: flags.Json = False,
) -> None:
    """Start a new Crime in the City of a finished Movie.

    \b
    noirgen sequel
    noirgen sequel "the last ferry" --plain
    """
    from noirgen.cli import playing

    path = save.expanduser() if save else None
    playing.follow(previous, pack, path, playing.front_end(plain, as_json))


def journal(
    save: Save = None,
    form: Annotated[str | None, Option("--format", help="md or html.  [default: md]")] = None,
    rolls: Annotated[bool, Option(help="Keep your choices, the rolls and the Clues.")] = False,
    out: flags.Out = None,
    force: flags.Force = False,
) -> None:
    """Export a Movie as a short story, with your notes and no spoiler.

    \b
    noirgen journal > story.md
    noirgen journal "the last ferry" --rolls --out story.html
    """
    from noirgen.cli.publish import deliver, read_format
    from noirgen.export import html, journal, markdown
    from noirgen.play.home import find_save
    from noirgen.play.saves import load_game

    form = read_format(form, out, "md", ("md", "html"))
    reel = load_game(find_save(save)).reel
    story = journal.journal(reel.movie.city, reel, rolls)
    text = markdown.markdown(story) if form == "md" else html.render("journal.html.j2", story=story)
    deliver(iter([text]), out, force)


@flags.with_shared_flags
def movie(
    options: "Options",
    source: flags.Source = None,
    bot: Annotated[str, Option(help="careful, random or reckless.")] = "careful",
    count: flags.Count = 1,
    ending: flags.Ending = "cost",
    acts: flags.Acts = "2",
    as_json: flags.Json = False,
) -> None:
    """Watch a bot play a whole Movie. Nothing is saved.

    \b
    noirgen movie --seed harbor --bot reckless
    noirgen movie --era 1770s --count 40 --json > movies.jsonl
    """
    from noirgen.cli.screening import screen
    from noirgen.play.settings import read_settings

    screen(options, source, bot, count, read_settings(ending, acts), as_json)
