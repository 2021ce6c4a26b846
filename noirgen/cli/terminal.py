"""Prints pages and Turns. Everything goes through Text, so no name is ever read as markup."""

import textwrap
from collections.abc import Iterable, Sequence

import typer
from rich.console import Console
from rich.text import Text

from noirgen.content.wording import fixed
from noirgen.export.page import Block
from noirgen.export.story import Heading, story
from noirgen.model.city import City
from noirgen.play.view import Turn
from noirgen.prose.names import fill
from noirgen.prose.narrator import Line

_COLUMN = 80
_LABELS = {"clue": "Clue", "question": "Question", "answer": "Answer"}
_STYLES = {
    "clue": "bold yellow",
    "question": "cyan",
    "answer": "green",
    "roll": "magenta",
    "note": "dim",
    "refusal": "red",
}


class Terminal:
    def __init__(self) -> None:
        self._console = Console(highlight=False, soft_wrap=True)
        self._last = ""

    @property
    def _width(self) -> int:
        return (
            max(30, min(_COLUMN, self._console.width - 1)) if self._console.is_terminal else _COLUMN
        )

    def _put(self, text: str, style: str = "", first: str = "", bold: int = 0) -> None:
        """Wrapped text, hanging from `first`. Its first `bold` characters stand out."""
        rows = textwrap.wrap(
            text,
            self._width,
            initial_indent=first,
            subsequent_indent=" " * len(first),
            break_on_hyphens=False,
        )
        styled = Text("\n".join(rows), style)
        styled.stylize("bold", len(first), len(first) + bold)
        self._print(styled)

    def _print(self, text: Text) -> None:
        with self._console.capture() as captured:
            self._console.print(text)
        typer.echo(captured.get(), nl=False)

    def _gap(self, kind: str = "") -> None:
        """A blank line, except between two rows of one list."""
        if not kind or kind != self._last:
            typer.echo()
        self._last = kind

    def page(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            self._gap("item" if block.kind == "item" else "")
            if block.kind == "command":
                typer.echo(f"  {block.text}")
            elif block.kind in ("title", "heading"):
                self._put(
                    block.text.upper(), "bold yellow" if block.kind == "title" else "bold cyan"
                )
            else:
                text = f"{block.label} {block.text}".strip()
                style = "bold" if block.kind == "subheading" else ""
                self._put(text, style, "  - " if block.kind == "item" else "", len(block.label))

    def title_card(self, city: City) -> None:
        self._gap()
        self._put(city.title.upper(), "bold yellow")
        self._put(fill(fixed("title_card", year=str(city.year), role=city.lead.role), city))

    def lines(self, turn: Turn, city: City) -> None:
        for row in story(turn, city):
            if isinstance(row, Heading):
                self._heading(row)
            elif row.kind == "note" and row.text == fixed("note_montage"):
                self._heading(Heading(row.text, ""))
            else:
                self._line(row)

    def _heading(self, heading: Heading) -> None:
        self._gap()
        self._gap()
        if not heading.director:
            self._put(heading.text, "bold")
            return
        room = self._width - len(heading.text) - len(heading.director)
        self._print(
            Text.assemble(
                (heading.text, "bold"), " " * room if room > 1 else "\n", (heading.director, "dim")
            )
        )

    def _line(self, line: Line) -> None:
        style = _STYLES.get(line.kind, "")
        first, *items = line.text.split("\n")
        self._gap("" if not style or items else "game")
        label = f"  {_LABELS[line.kind]:<10}" if line.kind in _LABELS else "  " if style else ""
        self._put(first, "bold" if items else style, label)
        for item in items:
            self._put(item.removeprefix("- "), "", "    - ")

    def choices(self, turn: Turn) -> None:
        self._gap()
        if turn.asking:
            self._put(turn.asking, "bold", "  ")
        for choice in turn.choices:
            first = f"{choice.key:>3}  "
            room = self._width - len(first + choice.text + choice.detail)
            if room > 2 and choice.detail:
                self._print(Text.assemble(first, choice.text, " " * room, (choice.detail, "dim")))
                continue
            self._put(choice.text, "", first)
            if choice.detail:
                self._print(Text(choice.detail.rjust(self._width), "dim"))
        self._gap()

    def menu(self, asking: str, items: Sequence[str], columns: int = 1) -> None:
        self._gap()
        self._put(asking, "bold")
        if columns == 1:
            for number, item in enumerate(items, 1):
                self._put(item, "", f"{number:>3}  ")
            return
        cells = [f"{number:>3}  {item:<18}" for number, item in enumerate(items, 1)]
        rows = -(-len(cells) // columns)
        for row in range(rows):
            typer.echo("".join(cells[row::rows]).rstrip())

    def chosen(self, text: str) -> None:
        self._gap()
        self._put(text, "bold", "> ")
