"""What the lead wants, and what that changes: the opening, the pressure, the moves, the climax."""

from noirgen.director.stances import cornered  # noqa: F401
from noirgen.director.stances.base import Stance
from noirgen.director.stances.collect import Collect
from noirgen.director.stances.guilty import Guilty
from noirgen.director.stances.hunted import Clear, Shield
from noirgen.rules.movie import Movie

_STANCES = {
    "solve": Stance(),
    "clear": Clear(),
    "shield": Shield(),
    "collect": Collect(),
    "guilty": Guilty(),
}


def stance(movie: Movie) -> Stance:
    return _STANCES[movie.city.stance]
