"""How each kind of line looks. Everything is Text, so that no name is read as markup.

Every difference is carried by a word or a weight as well as a color.
"""

import re
from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from noirgen.content.notes import fixed
from noirgen.export.story import Heading
from noirgen.play.view import Offered, Turn
from noirgen.prose.narrator import Line

_DICE = re.compile(r"(.*): (\d) \+ (\d)((?: [-+] \d)?) = (-?\d+)\. (.*)")
_STYLES = {"clue": "bold", "question": "cyan", "answer": "green", "refusal": "red"}


def hanging(label: str, text: Text, style: str = "bold") -> Table:
    grid = Table.grid(padding=(0, 1), expand=True)
    grid.add_column(no_wrap=True)
    grid.add_column(ratio=1, overflow="fold")
    grid.add_row(Text(label, style), text)
    return grid


def heading(row: Heading) -> Text:
    act, _, place = row.text.rpartition(" · ")
    parts = [Text(act, "bold red"), Text(place, "bold"), Text(row.director, "dim italic")]
    return Text("\n").join(part for part in parts if part)


def line(row: Line) -> RenderableType:
    if row.kind in ("narration", "speech"):
        return Text(row.text)
    if row.kind == "roll" and (dice := _DICE.fullmatch(row.text)):
        name, first, second, bonus, total, result = dice.groups()
        faces = ((f" {first} ", "bold reverse"), " + ", (f" {second} ", "bold reverse"))
        return Text.assemble(f"{name}  ", *faces, f"{bonus} = ", (total, "bold"), "\n", result)
    if row.kind in ("clue", "question", "answer"):
        label = fixed(f"screen_line_{row.kind}")
        return Text.assemble((label, "bold reverse"), " ", row.text, style=_STYLES[row.kind])
    return page(row.text) if "\n" in row.text else Text(row.text, _STYLES.get(row.kind, "italic"))


def page(entry: str) -> RenderableType:
    """One entry of the notebook or the like: a line, and any items under it."""
    first, *items = entry.split("\n")
    rows = (hanging(" -", Text(item.removeprefix("- ")), "") for item in items)
    return Group(Text(first, "bold" if items else ""), *rows)


def choice(offered: Offered) -> Table:
    text = Text(offered.text)
    if offered.detail:
        text.append(f" ({offered.detail})", "dim")
    return hanging(f"{offered.key:>2}", text)


def questions(turn: Turn) -> Iterable[RenderableType]:
    """The open ones first, so that they are in sight however long the list grows."""
    for each in sorted(turn.questions, key=lambda question: not question.open):
        mark, style = ("?", "") if each.open else ("x", "dim strike")
        yield hanging(mark, Text.assemble((each.text, style)), "bold cyan" if each.open else "dim")
