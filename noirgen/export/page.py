"""A page as a list of blocks, and its Markdown."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Block:
    """A heading, or a paragraph or list item that may open with a label in bold."""

    kind: Literal["title", "heading", "subheading", "paragraph", "item", "command"]
    text: str
    label: str = ""


def escaped(text: str) -> str:
    """Text that Markdown will show as it is."""
    marked = re.sub(r"([\\`*_\[\]<>|~$#]|&(?=#?\w+;))", r"\\\1", text)
    return re.sub(r"^(\d*)([-+.)=])(?= |$)", r"\1\\\2", marked)


def markdown(blocks: Iterable[Block]) -> str:
    marks = {"title": "# ", "heading": "## ", "subheading": "### ", "item": "- "}
    text, previous = "", ""
    for block in blocks:
        label = f"**{escaped(block.label)}** " if block.label else ""
        line = marks.get(block.kind, "") + label + escaped(block.text)
        if block.kind == "command":
            line = f"    {block.text}"
        text += ("\n" if block.kind == previous == "item" else "\n\n") + line.rstrip()
        previous = block.kind
    return text.lstrip("\n") + "\n"
