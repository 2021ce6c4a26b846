"""New lines as rows to print, with the heading of each Scene in its place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from noirgen.content.notes import fixed
from noirgen.model.city import City
from noirgen.model.slots import capital
from noirgen.prose.names import fill
from noirgen.prose.narrator import Line
from noirgen.rules.events import SceneBegan


@dataclass(frozen=True)
class Heading:
    """The Montage has neither a place nor a Director."""

    act: str
    scene: int
    place: str = ""
    director: str = ""

    @property
    def text(self) -> str:
        scene = fixed("scene", act=self.act, number=str(self.scene))
        return f"{scene} · {self.place}" if self.place else self.act


def heading(begun: SceneBegan, city: City) -> Heading:
    role = city.role(begun.director or "")
    act = fixed(f"act_{begun.act}" if role else "act_showdown")
    director = fixed("directed_by_you") if role is city.lead else ""
    if role and not director:
        director = fixed("directed_by", role=role.title)
    return Heading(act, begun.scene, capital(fill(f"{{{begun.location}}}", city)), director)


def story(
    lines: Iterable[Line], begun: Iterable[SceneBegan], city: City
) -> Iterator[Heading | Line]:
    waiting = list(begun)
    for line in lines:
        while waiting and waiting[0].scene <= line.scene:
            yield heading(waiting.pop(0), city)
        montage = line.kind == "note" and line.text == fixed("note_montage")
        yield Heading(line.text, line.scene) if montage else line


def title_card(city: City) -> str:
    return fill(fixed("title_card", year=str(city.year), role=city.lead.title), city)
