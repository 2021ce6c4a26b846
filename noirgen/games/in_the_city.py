"""The two Featurettes that are set in the City, and keep all its rules."""

from noirgen.content.library import library
from noirgen.director.beats import play
from noirgen.director.casting import cast
from noirgen.model.cast import Role
from noirgen.model.dice import shuffled
from noirgen.rules import stage
from noirgen.rules.movie import Movie
from noirgen.rules.ruleset import Ruleset
from noirgen.rules.take import Take

# After which of the lead's Scenes the Featurette has a beat of its own.
_FEATURED = (3, 5, 7)


def _feature(take: Take, tag: str, where: str) -> None:
    movie = take.movie
    if movie.lead_scenes not in _FEATURED or "featured" in movie.scene.done:
        return
    own = [b for b in take.repertoire.beats if tag in b.needs and b.where == where]
    fresh = (b for b in shuffled(own, take.rng) if f"beat {b.id}" not in movie.marks)
    if beat := next(filter(None, (cast(take, each) for each in fresh)), None):
        take.once("featured")
        take.once("drama")
        play(take, beat, free=not stage.may_direct(movie, beat.action))


class RetroHeroes(Ruleset):
    def tags(self, movie: Movie) -> set[str]:
        """A core Role who has joined them gets none of the beats about a mask."""
        heroes = library(movie.city.stock.era, (), movie.city.game).featured.roles
        return {"masked"} if any(each.id == movie.city.lead.sheet for each in heroes) else set()

    def moved(self, take: Take) -> None:
        if take.movie.lead_scenes == _FEATURED[1]:
            _feature(take, "masked", "here")

    def left(self, take: Take) -> None:
        _feature(take, "masked", "after")


class Cthulhu(Ruleset):
    """The Acts plant one strand, which is the City's first trouble. The Montage draws it tight."""

    def left(self, take: Take) -> None:
        # The other Scenes end on the season, and on each trouble in turn.
        if not take.movie.lead_scenes % 2:
            take.tell(take.city.troubles[0].told, voice="mention")
        _feature(take, take.city.troubles[0].id, "after")

    def after_the_shot(self, take: Take, role: Role) -> None:
        if take.movie.gone.get(role.id) != "dead":
            take.phrase("doom_role", voice="mention", who=role.id)

    def before_the_last_shot(self, take: Take) -> None:
        take.phrase("doom_city", voice="mention")

    def last_lines(self, take: Take) -> None:
        take.phrase("doom_lead", voice="mention")
