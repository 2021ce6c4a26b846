"""What the player may know, built from an allow-list. Front ends and bots get nothing else."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from noirgen.model.case import Claim
from noirgen.model.city import City
from noirgen.model.slots import ID, named, slots_in, unsealed
from noirgen.prose.names import fill
from noirgen.prose.narrator import Line
from noirgen.rules.events import SceneBegan
from noirgen.rules.movie import Choice, ChoiceKind, Ending, Movie, Seek


@dataclass(frozen=True)
class Offered:
    key: str
    text: str
    kind: ChoiceKind
    target: str | None
    detail: str
    seeks: tuple[Seek, ...]
    # For the parser: whom the choice is aimed at, and other words for those whom it names.
    whom: str = ""
    also: str = ""


@dataclass(frozen=True)
class Asked:
    text: str
    open: bool


@dataclass(frozen=True, kw_only=True)
class Turn:
    """Where the player stands, and what is new since the last Turn."""

    act: int
    scene: int
    director: str | None
    location: str | None
    present: tuple[str, ...]
    scenes_begun: tuple[SceneBegan, ...]
    lines: tuple[Line, ...]
    asking: str
    choices: tuple[Offered, ...]
    questions: tuple[Asked, ...]
    over: bool
    ending: Ending | None
    stance: str
    blamed: str
    story: tuple[str, ...]
    heat: int
    injury: int
    suspects: tuple[str, ...]
    claims: dict[str, Claim]
    lead: str
    # For one player's eyes, and to be cleared from the screen afterward.
    private: bool = False

    def as_json(self) -> dict[str, Any]:
        """The documented JSON form: lists and plain values."""
        return {
            **{key: getattr(self, key) for key in ("act", "scene", "director", "location")},
            "present": list(self.present),
            "lead": self.lead,
            "scenes_begun": [
                _present(each, "director") | {"director": _a_role(each.director)}
                for each in self.scenes_begun
            ],
            "lines": [_present(line, "location") for line in self.lines],
            "asking": self.asking,
            "choices": [
                _present(choice, skip=("seeks", "whom", "also")) for choice in self.choices
            ],
            "questions": [dict(vars(each)) for each in self.questions],
            "over": self.over,
            "ending": asdict(self.ending) if self.ending else None,
        }


def _a_role(director: str | None) -> str | None:
    return director if director and ID.fullmatch(director) else None


def _present(thing: object, keep: str = "", skip: tuple[str, ...] = ()) -> dict[str, Any]:
    fields = vars(thing).items()
    return {k: v for k, v in fields if k not in skip and (k == keep or v not in (None, ""))}


def _offered(key: str, choice: Choice, city: City) -> Offered:
    def called(who: str | None) -> str:
        if who in city.places:
            return city.places[who].kind.replace("_", " ")
        person = city.characters.get(who or "")
        return unsealed(f"{person.name} {person.trade}") if person else ""

    return Offered(
        key,
        fill(choice.text, city, "your"),
        choice.kind,
        choice.target if named(choice.target or "") else None,
        fill(choice.detail, city),
        choice.seeks,
        called(choice.target),
        " ".join(map(called, slots_in(choice.text))),
    )


def player_view(movie: Movie, lines: Sequence[Line], begun: Sequence[SceneBegan] = ()) -> Turn:
    city, scene = movie.city, movie.scene
    return Turn(
        act=movie.act,
        scene=scene.number,
        director=_a_role(scene.director),
        lead=movie.lead,
        location=scene.location,
        present=tuple(filter(named, scene.present)),
        scenes_begun=tuple(begun),
        lines=tuple(lines),
        asking=fill(movie.asking, city),
        choices=tuple(_offered(str(key), c, city) for key, c in enumerate(movie.choices, 1)),
        questions=tuple(Asked(fill(each.text, city), each.open) for each in movie.questions),
        over=movie.ending is not None,
        ending=movie.ending,
        stance=city.stance,
        blamed=city.case.obvious,
        story=tuple(movie.story.values()),
        heat=movie.heat,
        injury=movie.injury.get(movie.lead, 0),
        suspects=city.suspects if "briefed" in movie.marks else (),
        claims={clue: city.case.clue(clue).claim for clue in movie.found},
    )
