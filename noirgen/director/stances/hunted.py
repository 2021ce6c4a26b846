"""Clear and shield: the law has picked the lead, or someone dear, and is closing in."""

from collections.abc import Iterator

from noirgen.content.notes import fixed
from noirgen.director.beats import fresh_stock, play
from noirgen.director.continuity import evening_is_spent, set_aside_the_evening
from noirgen.director.cues import step
from noirgen.director.stances.base import Stance
from noirgen.model.effects import Effect
from noirgen.rules import effects, rolls, stage
from noirgen.rules.movie import Choice, Cue, Movie
from noirgen.rules.take import Take

_FIRST_HEAT = 2
# A false case needs this many true points to hold.
_FRAME = 2


class _Hunted(Stance):
    def raise_stakes(self, take: Take) -> None:
        take.phrase(f"stakes_{take.city.stance}")
        effects.apply(take, Effect("heat", amount=_FIRST_HEAT))
        take.note(f"note_{take.city.stance}")

    def moves(self, take: Take) -> Iterator[Choice]:
        movie = take.movie
        if movie.heat > _FIRST_HEAT and "stalled" not in movie.scene.done:
            odds = rolls.odds(movie, "talk")
            label = fixed(f"label_stall_{take.city.stance}")
            yield Choice(label, "talk", Cue("stall"), None, odds, True, (("stall", None),))

    def loom(self, take: Take) -> None:
        if take.movie.heat >= effects.MOST_HEAT:
            take.once("warrant")
            set_aside_the_evening(take, take.city.parts["cop"], take.city.case.obvious)

    def press(self, take: Take) -> None:
        blamed = take.city.case.obvious
        # Heat that was raised this very evening brings its arrest after the next Scene.
        busy = "warrant" not in take.movie.scene.done and evening_is_spent(take.movie, blamed)
        if take.movie.heat >= effects.MOST_HEAT and not busy:
            take.mark("pulled in")
            _pull_in(take)
            effects.apply(take, Effect("heat", amount=-2))
        elif take.movie.lead_scenes % 2 == 0:
            take.phrase(f"closing_in_{take.city.stance}")
            effects.apply(take, Effect("heat", amount=1))


def _pull_in(take: Take) -> None:
    """No arrest is told twice. With none left, it simply takes time."""
    if beat := fresh_stock(take, f"net_{take.city.stance}"):
        play(take, beat, free=True)
    else:
        take.phrase(f"pulled_in_again_{take.city.stance}")
        effects.apply(take, Effect("time", amount=-1))


def _handed_over(movie: Movie) -> bool:
    """The police have a better name. Once they have made an arrest, only proof will move them."""
    enough = "proved" if "pulled in" in movie.marks else "confessed"
    return "verdict law" in movie.marks and enough in movie.marks


class Clear(_Hunted):
    def give_reason(self, take: Take) -> None:
        take.phrase("reason_clear")

    def won(self, movie: Movie, proved: bool) -> bool:
        return _handed_over(movie)


class Shield(_Hunted):
    def give_reason(self, take: Take) -> None:
        take.phrase("reason_shield")

    def won(self, movie: Movie, proved: bool) -> bool:
        if movie.accused == movie.city.case.obvious:
            # Only one who did it will take the chance to leave the City.
            return "verdict mercy" in movie.marks and movie.accused == movie.city.case.culprit
        framed = "verdict law" in movie.marks and f"points {_FRAME}" in movie.marks
        return _handed_over(movie) or (framed and "pulled in" not in movie.marks)


@step
def stall(take: Take) -> None:
    take.once("stalled")
    stage.begin_move(take)
    tier = rolls.roll_action(take, "talk", "stall", inquiry=False)
    take.phrase(f"stall_{take.city.stance}_{tier}")
    effects.apply(take, Effect("heat", amount={"strong": -2, "weak": -1, "miss": 1}[tier]))
