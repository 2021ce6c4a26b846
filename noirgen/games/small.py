"""What the two smaller games share: none of Noir World's numbers, and no chair to leave."""

from noirgen.content.notes import fixed
from noirgen.rules.events import Noted
from noirgen.rules.movie import Movie
from noirgen.rules.ruleset import Ruleset
from noirgen.rules.take import Take


class SmallGame(Ruleset):
    by_the_book = False
    cuts_away = False
    ignores = frozenset({"mod", "knack", "reroll", "armor", "heat", "gain", "lose"})
    # A wound is only color.
    most_injury = 1

    def offstage(self, director: str | None) -> str | None:
        return None

    def all_have_directed(self, movie: Movie) -> bool:
        return True


def announce(take: Take, key: str, **parts: str) -> None:
    """A thumb or a coin, where Noir World would show its dice."""
    take.emit(Noted(fixed(key, **parts), "roll"))
