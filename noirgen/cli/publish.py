"""Puts Cities into the format asked for, on the screen or in files."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import typer

from noirgen.cli.batches import with_progress
from noirgen.content.notes import speaking
from noirgen.export.city_json import edition_json
from noirgen.export.dossier import Edition, colophon, dossier
from noirgen.export.markdown import markdown
from noirgen.export.notes import city_notes, crime_notes
from noirgen.export.page import Block, flattened
from noirgen.model.city import City
from noirgen.model.errors import OptionError
from noirgen.prep.files import write_new
from noirgen.prep.options import pick

Pages = Literal["city", "crime", "full"]
FORMATS = ("text", "md", "html", "json", "obsidian")
_ALIASES = {"txt": "text", "markdown": "md", "htm": "html", "jsonl": "json"}


def read_format(form: str | None, out: str | None, usual: str, among: Sequence[str]) -> str:
    """From --format, or else from how --out ends. The two must not disagree."""
    known = {each: each for each in among} | {k: v for k, v in _ALIASES.items() if v in among}
    if out is not None and not out.strip():
        raise OptionError("--out is empty. Name a file, or leave it out.")
    ending = known.get(Path(out or "").suffix[1:].lower())
    if form is None and out and not ending:
        raise OptionError(f"--out: its name gives no format. Add --format: {', '.join(among)}.")
    chosen = (ending or usual) if form is None else pick("--format", form, known)
    if ending and ending != chosen:
        raise OptionError(f"--out ends as {ending}, and --format is {chosen}. Change one.")
    return chosen


def publish(
    made: Iterator[City],
    pages: Pages,
    edition: Edition,
    form: str | None,
    out: str | None,
    force: bool,
    count: int,
) -> None:
    form = read_format(form, out, "text" if sys.stdout.isatty() else "md", FORMATS)
    in_a_folder = form == "obsidian" or (form == "html" and count > 1)
    if in_a_folder and (not out or Path(out).suffix.lower() in (".html", ".htm")):
        raise OptionError("That makes several files. Name a folder for them with --out.")
    made = with_progress(made, count, to_screen=not out)
    if in_a_folder:
        for number, city in enumerate(made, 1):
            folder = Path(out or "").expanduser()
            write_new(_files(city, edition, form, folder, number if count > 1 else 0), force)
    else:
        one_a_line = count > 1 or not out
        texts = (
            ("\n" if number and form != "json" else "")
            + _text(city, pages, edition, form, one_a_line, styled=not out)
            for number, city in enumerate(made)
        )
        deliver(texts, out, force)
    if out:
        typer.echo(f"Written to {out}.", err=True)


def deliver(texts: Iterator[str], out: str | None, force: bool) -> None:
    if out:
        write_new({Path(out).expanduser(): texts}, force)
        return
    for text in texts:
        typer.echo(text, nl=False)


def _files(
    city: City, edition: Edition, form: str, folder: Path, number: int
) -> dict[Path, list[str]]:
    if form == "html":
        return {folder / f"{number}.html": [_text(city, "full", edition, form, False, False)]}
    from noirgen.export.obsidian import Vault

    root = folder / str(number) if number else folder
    with speaking(city.game):
        return {root / name: [text] for name, text in Vault(city, edition).files()}


def _text(
    city: City, pages: Pages, edition: Edition, form: str, one_line: bool, styled: bool
) -> str:
    if form == "json":
        return json.dumps(edition_json(city, edition), indent=None if one_line else 1) + "\n"
    if form == "html":
        from noirgen.export.html import dossier_html

        return dossier_html(city, edition)
    if form == "md":
        return markdown(_blocks(city, pages, edition))
    from noirgen.cli.terminal import page_text

    return page_text(_blocks(city, pages, edition), styled)


def _blocks(city: City, pages: Pages, edition: Edition) -> Sequence[Block]:
    if pages != "full" and edition.has_truth:
        return crime_notes(city) if pages == "crime" else city_notes(city)
    full = ["--full"] * (pages == "full")
    return (*flattened(dossier(city, edition)), *colophon(city, edition, *full))
