"""Prints pages and Turns. Everything goes through Text, so no name is ever read as markup."""

import textwrap
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import typer
from rich.console import Console
from rich.text import Text

from noirgen.export.page import Block, unlinked
from noirgen.export.story import Heading, story, title_card
from noirgen.model.city import City
from noirgen.prose.narrator import Line

if TYPE_CHECKING:
    from noirgen.play.view import Turn

_COLUMN = 80
_MARGINS = {"item": "  - ", "row": "  - ", "check": "  [ ] ", "quote": "    "}
_LABELS = {"clue": "Clue", "question": "Question", "answer": "Answer"}
_STYLES = {
    "clue": "bold",
    "question": "cyan",
    "answer": "green",
    "roll": "magenta",
    "note": "dim",
    "refusal": "red",
}


class Terminal:
    def __init__(self, write: Callable[[str], object] | None = None, styled: bool = True) -> None:
        self._console = Console(
            highlight=False, soft_wrap=True, force_terminal=None if styled else False
        )
        self._write = write or partial(typer.echo, nl=False)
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
        if not self._console.is_terminal:
            self._write(f"{text.plain}\n")
            return
        with self._console.capture() as captured:
            self._console.print(text)
        self._write(captured.get())

    def _gap(self, kind: str = "") -> None:
        """A blank line, except between two rows of one list."""
        if not kind or kind != self._last:
            self._write("\n")
        self._last = kind

    def page(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            listed = block.kind in ("item", "check", "row")
            if block.kind == "columns":
                self._last = ""
                continue
            self._gap("item" if listed else "")
            label, text = unlinked(block.label), unlinked(block.text)
            if block.cells:
                label, *cells = map(unlinked, block.cells)
                label, text = f"{label}:", " ".join(cells)
            if block.kind == "command":
                self._write(f"  {text}\n")
            elif block.kind in ("title", "heading"):
                self._put(text.upper(), "bold red")
            else:
                style = "bold" if block.kind == "subheading" else ""
                self._put(
                    f"{label} {text}".strip(), style, _MARGINS.get(block.kind, ""), len(label)
                )

    def title_card(self, city: City) -> None:
        self._gap()
        self._put(city.title.upper(), "bold red")
        self._put(title_card(city))

    def lines(self, turn: "Turn", city: City) -> None:
        for row in story(turn.lines, turn.scenes_begun, city):
            if isinstance(row, Heading):
                self._heading(row)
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

    def choices(self, turn: "Turn") -> None:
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

    def menu(self, asking: str, items: Sequence[str]) -> None:
        self._gap()
        self._put(asking, "bold")
        for number, item in enumerate(items, 1):
            self._put(item, "", f"{number:>3}  ")

    def chosen(self, text: str) -> None:
        self._gap()
        self._put(text, "bold", "> ")


def page_text(blocks: Iterable[Block], styled: bool) -> str:
    written: list[str] = []
    Terminal(written.append, styled).page(blocks)
    return "".join(written).lstrip("\n")
