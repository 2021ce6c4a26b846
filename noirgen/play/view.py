"""What the player may know, built from an allow-list. Front ends and bots get nothing else."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from noirgen.model.case import Claim
from noirgen.model.slots import named
from noirgen.prose.names import fill
from noirgen.prose.narrator import Line
from noirgen.rules.events import SceneBegan
from noirgen.rules.movie import ChoiceKind, Ending, Movie, Seek


@dataclass(frozen=True)
class Offered:
    key: str
    text: str
    kind: ChoiceKind
    target: str | None
    detail: str
    seeks: tuple[Seek, ...]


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

    def as_json(self) -> dict[str, Any]:
        """The documented JSON form: lists and plain values."""
        return {
            **{key: getattr(self, key) for key in ("act", "scene", "director", "location")},
            "present": list(self.present),
            "scenes_begun": [dict(vars(each)) for each in self.scenes_begun],
            "lines": [_present(line, "location") for line in self.lines],
            "asking": self.asking,
            "choices": [_present(choice, skip="seeks") for choice in self.choices],
            "questions": [dict(vars(each)) for each in self.questions],
            "over": self.over,
            "ending": asdict(self.ending) if self.ending else None,
        }


def _present(thing: object, keep: str = "", skip: str = "") -> dict[str, Any]:
    fields = vars(thing).items()
    return {k: v for k, v in fields if k != skip and (k == keep or v not in (None, ""))}


def player_view(movie: Movie, lines: Sequence[Line], begun: Sequence[SceneBegan] = ()) -> Turn:
    city, scene = movie.city, movie.scene
    return Turn(
        act=movie.act,
        scene=scene.number,
        director=scene.director,
        location=scene.location,
        present=tuple(filter(named, scene.present)),
        scenes_begun=tuple(begun),
        lines=tuple(lines),
        asking=fill(movie.asking, city),
        choices=tuple(
            Offered(
                str(key),
                fill(c.text, city, "your"),
                c.kind,
                c.target if named(c.target or "") else None,
                fill(c.detail, city),
                c.seeks,
            )
            for key, c in enumerate(movie.choices, 1)
        ),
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
