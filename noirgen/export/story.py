"""New lines as rows to print, with the heading of each Scene in its place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from noirgen.content.notes import fixed, in_its_words, listed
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


@in_its_words
def heading(city: City, begun: SceneBegan) -> Heading:
    role = city.role(begun.director or "")
    act = fixed(f"act_{begun.act}" if begun.director else "act_showdown")
    director = fixed(f"directed_by_{begun.director}") if begun.director and not role else ""
    if role:
        key = "player" if role.id in city.players else "you" if role is city.lead else "role"
        director = fill(fixed(f"directed_by_{key}", who=role.id, role=role.title), city)
    place = capital(fill(f"{{{begun.location}}}", city))
    return Heading(act, begun.scene, ", ".join(filter(None, (place, begun.stamp))), director)


def story(
    lines: Iterable[Line], begun: Iterable[SceneBegan], city: City
) -> Iterator[Heading | Line]:
    waiting = list(begun)
    for line in lines:
        while waiting and waiting[0].scene <= line.scene:
            yield heading(city, waiting.pop(0))
        montage = line.kind == "note" and line.text == fixed("note_montage")
        yield Heading(line.text, line.scene) if montage else line


@in_its_words
def title_card(city: City) -> str:
    seated = [role for role in city.roles if role.id in city.players] or [city.lead]
    cast = listed(fixed("title_role", who=role.id, role=role.title) for role in seated)
    return fill(fixed("title_card", year=str(city.year), cast=cast), city)
