"""The two Featurettes that are set in the City, and keep all its rules."""

from noirgen.content.library import library
from noirgen.model.cast import Role
from noirgen.rules.movie import Movie
from noirgen.rules.ruleset import Ruleset
from noirgen.rules.take import Take


class RetroHeroes(Ruleset):
    def tags(self, movie: Movie) -> set[str]:
        """A core Role who has joined them gets none of the beats about a mask."""
        heroes = library(movie.city.stock.era, (), movie.city.game).featured.roles
        return {"masked"} if any(each.id == movie.city.lead.sheet for each in heroes) else set()


class Cthulhu(Ruleset):
    """The Acts plant one strand, which is the City's first trouble. The Montage draws it tight."""

    def left(self, take: Take) -> None:
        # The other Scenes end on the season, and on each trouble in turn.
        if not take.movie.lead_scenes % 2:
            take.tell(take.city.troubles[0].told, voice="mention")

    def after_the_shot(self, take: Take, role: Role) -> None:
        if take.movie.gone.get(role.id) != "dead":
            take.phrase("doom_role", voice="mention", who=role.id)

    def before_the_last_shot(self, take: Take) -> None:
        take.phrase("doom_city", voice="mention")

    def last_lines(self, take: Take) -> None:
        take.phrase("doom_lead", voice="mention")
