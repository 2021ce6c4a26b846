"""A Turn's new lines as rows to print, with the heading of each Scene in its place."""

from collections.abc import Iterator
from dataclasses import dataclass

from noirgen.content.wording import fixed
from noirgen.model.city import City
from noirgen.model.slots import capital
from noirgen.play.view import Turn
from noirgen.prose.names import fill
from noirgen.prose.narrator import Line
from noirgen.rules.events import SceneBegan


@dataclass(frozen=True)
class Heading:
    text: str
    director: str


def heading(begun: SceneBegan, city: City) -> Heading:
    role = city.role(begun.director or "")
    act = fixed(f"act_{begun.act}" if role else "act_showdown")
    place = capital(fill(f"{{{begun.location}}}", city))
    director = fixed("directed_by_you") if role is city.lead else ""
    if role and not director:
        director = fixed("directed_by", role=role.role)
    return Heading(f"{fixed('scene', act=act, number=str(begun.scene))} · {place}", director)


def story(turn: Turn, city: City) -> Iterator[Heading | Line]:
    waiting = list(turn.scenes_begun)
    for line in turn.lines:
        while waiting and waiting[0].scene <= line.scene:
            yield heading(waiting.pop(0), city)
        yield line
