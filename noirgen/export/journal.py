"""A played Movie as a short story. It holds only what the player has been shown."""

from collections.abc import Iterator

from noirgen.content.notes import fixed, in_its_words
from noirgen.export.notes import command
from noirgen.export.page import Block
from noirgen.export.story import Heading, story
from noirgen.model.city import City
from noirgen.play.reel import Reel
from noirgen.prose.names import fill
from noirgen.prose.narrator import Line


@in_its_words
def journal(city: City, reel: Reel, rolls: bool) -> tuple[Block, ...]:
    return tuple(_blocks(city, reel, rolls))


def _blocks(city: City, reel: Reel, rolls: bool) -> Iterator[Block]:
    movie = reel.movie
    yield Block("title", city.title)
    byline = fixed("journal_byline", year=str(city.year), role=city.lead.title)
    yield Block("paragraph", fill(byline, city))
    waiting, act = list(reel.notes), ""
    for frame in reel.frames:
        if rolls and frame.chosen:
            yield Block("item", frame.chosen, fixed("journal_chose"))
        for row in story(frame.lines, frame.begun, city):
            if isinstance(row, Line):
                yield from _line(row, rolls)
                continue
            while waiting and waiting[0].scene < row.scene:
                yield Block("quote", waiting.pop(0).text, fixed("journal_note"))
            yield from _heading(row, new_act=row.act != act)
            act = row.act
    yield from (Block("quote", note.text, fixed("journal_note")) for note in waiting)
    if movie.ending:
        yield Block("heading", fixed("journal_end", name=movie.ending.name))
        yield from [Block("command", command("play", city))] * bool(city.flags)
    else:
        yield Block("heading", fixed("journal_unfinished"))
        yield from (Block("item", fill(each.text, city)) for each in movie.open_questions)


def _heading(heading: Heading, new_act: bool) -> Iterator[Block]:
    if new_act:
        yield Block("heading", heading.act.title())
    if heading.place:
        yield Block("subheading", heading.place)


def _line(line: Line, rolls: bool) -> Iterator[Block]:
    if line.kind in ("narration", "speech"):
        yield Block("paragraph", line.text)
    elif rolls and line.kind in ("roll", "clue"):
        yield Block("item", line.text, fixed(f"journal_{line.kind}"))
