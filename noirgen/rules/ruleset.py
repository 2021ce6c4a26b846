"""What a game or Featurette may change about a Movie. As it stands here, it is Noir World.

The floors below `games` ask the Ruleset, and never which game it is.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from noirgen.model.beats import BasicAction, Beat
from noirgen.model.case import Carrier, Clue
from noirgen.model.cast import Role
from noirgen.model.dice import Tier
from noirgen.model.effects import Effect
from noirgen.model.era import USUAL_GAME
from noirgen.model.place import Location
from noirgen.rules.movie import Choice, EndingRule, Movie

if TYPE_CHECKING:
    from noirgen.rules.take import Take


@dataclass(frozen=True)
class Contest:
    """Something whose outcome is in doubt. `key` tells it from any other in the same move."""

    key: str
    action: BasicAction | None = None
    other: str = ""
    inquiry: bool = False


class Ruleset:
    # The usual one first.
    endings: tuple[EndingRule, ...] = ("cost", "punished", "righteous-lose", "lead-dies", "solved")
    verdicts: tuple[str, ...] = ("law", "price", "mercy", "blood")
    # Effects that stand for rules which this game does not have.
    ignores: frozenset[str] = frozenset()
    # With a limit nobody dies of Injury.
    most_injury: int | None = None
    # Noir World's own: two dice, prices to pick, Help Out, Curtains, the named Director Actions.
    by_the_book = True
    # Whether the camera may leave the lead, and whether open questions may lengthen Act Two.
    cuts_away = True
    runs_on = True

    # The chair.

    def next_director(self, movie: Movie) -> str:
        """It goes round, with the lead third, so that a cutaway never opens or ends an Act."""
        others = [role.id for role in movie.city.roles[1:]]
        if len(movie.chairs) == 2:
            return movie.lead
        return others[sum(who != movie.lead for who in movie.chairs) % len(others)]

    def offstage(self, director: str | None) -> str | None:
        return director

    def all_have_directed(self, movie: Movie) -> bool:
        return len(set(movie.chairs)) >= len(movie.city.roles)

    def out_of_time(self, movie: Movie) -> bool:
        """Whether the showdown must come now, whatever the Act."""
        return False

    def destinations(self, take: "Take", director: str, choices: list[Choice]) -> list[Choice]:
        return choices

    def stamp(self, movie: Movie, scene: int) -> str:
        """When a Scene is, where the game keeps count."""
        return ""

    # Where people and things are.

    def in_sight(self, movie: Movie) -> list[Location]:
        """Where a cutaway may be set."""
        return [place for place in movie.city.locations if not place.belongs_to]

    def opposite(self, place: Location) -> str | None:
        """Who plays a cutaway there with a Role. With nobody, it is another Role."""
        return place.person

    def regulars(self, movie: Movie) -> list[str]:
        everyone = (*movie.city.roles[1:], *movie.city.people)
        return [each.id for each in everyone if each.base == movie.scene.location]

    def last_stop(self, movie: Movie, usual: str) -> str:
        """Where the showdown is."""
        return usual

    def carriers(self, movie: Movie, clue: Clue, ahead: bool) -> tuple[Carrier, ...]:
        """The thing and the witness; with `ahead`, as a pointer to a later Scene has them."""
        return clue.carriers

    # What is in doubt.

    def decide(self, take: "Take", contest: Contest) -> Tier | None:
        """None leaves it to the dice."""
        return None

    def odds(self, movie: Movie, action: BasicAction, other: str | None) -> str | None:
        return None

    def edge(self, movie: Movie) -> int:
        """Added to every roll of the lead's."""
        return 0

    def resists(self, take: "Take", who: str) -> bool:
        """Whether a suspect cannot be confronted, having told why."""
        return False

    def allows(self, beat: Beat) -> bool:
        return True

    def track(self, take: "Take", effect: Effect) -> None:
        """Move one of this game's counters."""

    def tags(self, movie: Movie) -> set[str]:
        return set()

    def moves(self, take: "Take") -> Iterator[Choice]:
        """Choices that only this game has, in the Scene at hand."""
        yield from ()

    def standing(self, movie: Movie) -> dict[str, str]:
        """What this game keeps count of, as parts for the status line and the sheet."""
        return {}

    # Its moments, in the order that they come.

    def opened(self, take: "Take") -> None:
        """The lead has said who they are."""

    def briefed(self, take: "Take") -> None:
        """The suspects have been named."""

    def between(self, take: "Take") -> None:
        """One Scene has ended, and the next is not yet chosen."""

    def arriving(self, take: "Take") -> None:
        """A Scene has begun, and its place is not yet described."""

    def arrived(self, take: "Take") -> None:
        """The place has been described, and nobody is yet on."""

    def chosen(self, take: "Take", choice: Choice) -> None:
        """The player has picked this, and its step is next on the agenda."""

    def moved(self, take: "Take") -> None:
        """One of the lead's moves is over."""

    def leaving(self, take: "Take") -> None:
        """The Scene is about to fade, and the lead is still there."""

    def left(self, take: "Take") -> None:
        """The lead is on the way to the next."""

    def accusing(self, take: "Take", who: str) -> None:
        """The lead has named someone, and is about to face them."""

    def after_the_shot(self, take: "Take", role: Role) -> None:
        """In the Montage, for each of the other Roles."""

    def before_the_last_shot(self, take: "Take") -> None:
        """In the Montage, when only the lead's is left."""

    def last_lines(self, take: "Take") -> None:
        """A Role's own go on with its old life, so they cannot follow the ruin of that."""
        if take.movie.lead not in take.movie.exposed and "caught" not in take.movie.marks:
            take.tell(take.city.lead.closing)


# By the id of a game, or TABLE. `noirgen.games` adds the rest.
RULESETS: dict[str, Ruleset] = {USUAL_GAME: Ruleset()}
TABLE = "table"


def ruleset(movie: Movie) -> Ruleset:
    return RULESETS[TABLE if movie.city.players else movie.city.game]
