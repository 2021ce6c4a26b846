"""Blocks as Markdown."""

import re
from collections.abc import Callable, Iterable

from noirgen.export.page import Block, unlinked

_MARKS = {
    "title": "# ", "heading": "## ", "subheading": "### ", "quote": "> ", "item": "- ",
    "check": "- [ ] ",
}  # fmt: skip
_RUNS_ON = {("item", "item"), ("check", "check"), ("columns", "row"), ("row", "row")}
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~$#^]|&(?=#?\w+;)|=(?==)|%(?=%)|:(?=//)|(?<=www)\.|@")


def escaped(text: str) -> str:
    """Text that Markdown, and Obsidian's dialect of it, will show as it is."""
    marked = _SPECIAL.sub(r"\\\g<0>", text)
    return re.sub(r"^(\d*)([-+.)])(?= |$|-)", r"\1\\\2", marked)


def _plain(text: str) -> str:
    return escaped(unlinked(text))


def markdown(blocks: Iterable[Block], inline: Callable[[str], str] = _plain) -> str:
    lines, previous = [], ""
    for block in blocks:
        label = f"**{inline(block.label)}** " if block.label else ""
        line = _MARKS.get(block.kind, "") + label + inline(block.text)
        if block.kind == "command":
            line = f"    {block.text}"
        elif block.cells:
            cells = (re.sub(r"(?<!\\)\|", r"\\|", inline(cell)) for cell in block.cells)
            line = f"| {' | '.join(cells)} |"
            line += "\n|" + "---|" * len(block.cells) if block.kind == "columns" else ""
        lines += [line.rstrip()] if (previous, block.kind) in _RUNS_ON else ["", line.rstrip()]
        previous = block.kind
    return "\n".join(lines[1:]) + "\n"
