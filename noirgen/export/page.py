"""Pages as blocks, cards and sections, before they are set in any format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from noirgen.content.corpora import lines_of
from noirgen.content.notes import fixed, notes
from noirgen.model.city import City
from noirgen.model.place import Location
from noirgen.model.slots import bind_text, capital
from noirgen.prose.names import LINK, fill

Kind = Literal[
    "title", "heading", "subheading", "paragraph", "quote", "item", "check", "columns", "row",
    "command",
]  # fmt: skip


@dataclass(frozen=True)
class Block:
    """Most kinds may open with a label in bold. A table's `columns` and `row` have cells."""

    kind: Kind
    text: str = ""
    label: str = ""
    cells: tuple[str, ...] = ()
    anchor: str = ""


@dataclass(frozen=True)
class Card:
    """`anchor` is the id of the character, Location or Clue that links lead to it for."""

    title: str
    note: str
    blocks: tuple[Block, ...]
    anchor: str = ""


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    blocks: tuple[Block, ...] = ()
    cards: tuple[Card, ...] = ()


def row(label: str, text: str) -> Block:
    return Block("item", text, fixed(f"row_{label}"))


def labelled(key: str, **parts: str) -> Iterator[Block]:
    """The lines of a note that reads `label|text`. A line with no bar is a heading."""
    return answers(notes()[key], **parts)


def answers(asked: str, **parts: str) -> Iterator[Block]:
    for line in lines_of(asked):
        label, bar, text = (bind_text(each.strip(), parts) for each in line.partition("|"))
        yield Block("item", text, label) if bar else Block("subheading", label)


def columns(key: str) -> Block:
    return Block("columns", cells=tuple(fixed(key).split("|")))


def set_at(text: str, place: Location) -> str:
    """A beat's text, which in play would be cast from the Scene. Any player may be its lead."""
    return bind_text(text, {"here": place.id, "extra": place.extra.id, "lead": fixed("gm_friend")})


def said(text: str, city: City) -> str:
    """Finished prose that starts with a capital, with its names marked as links."""
    words = fill(text.replace(" // ", " "), city, linked=True).strip()
    first = LINK.match(words)
    at = first.start(2) if first else 0
    return words[:at] + capital(words[at:])


def unlinked(text: str) -> str:
    return LINK.sub(r"\2", text)


def worded(blocks: Iterable[Block], city: City) -> tuple[Block, ...]:
    return tuple(
        block
        if block.kind == "command"
        else replace(
            block,
            text=said(block.text, city),
            label=said(block.label, city),
            cells=tuple(said(cell, city) for cell in block.cells),
        )
        for block in blocks
        # What a game lacks, it words as nothing.
        if block.text or block.cells or block.kind == "paragraph" and block.label
    )


def finished(section: Section, city: City) -> Section:
    cards = (
        Card(
            unlinked(said(card.title, city)),
            said(card.note, city),
            worded(card.blocks, city),
            card.anchor,
        )
        for card in section.cards
    )
    title = unlinked(said(section.title, city))
    return Section(section.id, title, worded(section.blocks, city), tuple(cards))


def flattened(sections: Iterable[Section]) -> Iterator[Block]:
    for number, section in enumerate(sections):
        yield Block("heading" if number else "title", section.title)
        yield from section.blocks
        for card in section.cards:
            yield Block("subheading", card.title)
            yield from [Block("paragraph", card.note)] if card.note else []
            yield from card.blocks
