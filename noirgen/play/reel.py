"""The Movie so far, a Frame for each move, so that any of them can be taken back."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from noirgen.play.view import Turn, player_view
from noirgen.prose.names import fill
from noirgen.prose.narrator import Line, LineKind, Memory, Narrator
from noirgen.rules.events import Event, SceneBegan
from noirgen.rules.movie import Movie
from noirgen.rules.take import Take


@dataclass(frozen=True)
class Frame:
    """The Movie after one move, and what was told on the way there."""

    movie: Movie
    memory: Memory = field(default_factory=Memory)
    lines: tuple[Line, ...] = ()
    begun: tuple[SceneBegan, ...] = ()
    # The sensitive topics in those lines, for `cut`.
    topics: tuple[str, ...] = ()
    # The choice that led here, as it was worded.
    chosen: str = ""


@dataclass(frozen=True)
class Note:
    scene: int
    text: str


@dataclass
class Reel:
    frames: list[Frame] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    # What the last line typed gave off, and how many hints have been asked for since a move.
    events: list[Event] = field(default_factory=list)
    hints: int = 0

    @property
    def movie(self) -> Movie:
        return self.frames[-1].movie

    def record(self, take: Take, chosen: str = "") -> Turn:
        """Word a Take, and keep it as the next Frame."""
        blank = Frame(Movie(city=take.city, settings=take.movie.settings))
        before = self.frames[-1] if self.frames else blank
        narrator = Narrator(before.movie, before.memory, take.city)
        for event in take.events:
            narrator.tell(event)
        begun = tuple(event for event in take.events if isinstance(event, SceneBegan))
        lines, topics = tuple(narrator.lines), tuple(sorted(narrator.topics))
        self.frames.append(Frame(take.movie, narrator.memory, lines, begun, topics, chosen))
        self.events, self.hints = take.events, 0
        return player_view(take.movie, lines, begun)

    def amend(self, movie: Movie, *lines: Line) -> None:
        """Change the last Frame, for what costs no move and so has no undo."""
        last = self.frames[-1]
        self.frames[-1] = replace(last, movie=movie, lines=(*last.lines, *lines))

    def take_back(self) -> Frame:
        """What the oracle has said still stands, and what has been cut stays out."""
        dropped = self.frames.pop()
        self.amend(
            replace(self.movie, oracle=dropped.movie.oracle, settings=dropped.movie.settings)
        )
        return dropped

    def line(self, text: str, kind: LineKind = "note") -> Line:
        return Line(kind, text, self.movie.scene.number, self.movie.scene.location)

    def say(self, texts: Iterable[str], kind: LineKind = "note") -> Turn:
        """A Turn in which the game talks, and nothing changes."""
        city = self.movie.city
        return player_view(self.movie, [self.line(fill(text, city), kind) for text in texts])
