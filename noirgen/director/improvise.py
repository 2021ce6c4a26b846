"""`do`: the player tries anything. The words are quoted, never interpreted."""

from noirgen.content.notes import fixed
from noirgen.director.cues import step
from noirgen.director.role_actions import before_roll
from noirgen.model.beats import BasicAction
from noirgen.model.effects import Effect
from noirgen.rules import effects, rolls, stage
from noirgen.rules.movie import Choice, Cue
from noirgen.rules.take import Take

_WAYS: tuple[BasicAction, ...] = ("check", "talk", "fight")


@step
def improvise(take: Take, words: str) -> None:
    take.note("quoted_do", words=words)
    choices = [
        Choice(
            fixed(f"label_do_{way}"),
            way,
            Cue("attempt", (way,)),
            detail=rolls.odds(take.movie, way),
            rolls=True,
        )
        for way in _WAYS
    ]
    take.offer(choices, fixed("asking_do"))


@step
def attempt(take: Take, way: BasicAction) -> None:
    movie = take.movie
    extra = movie.place.extra.id
    stage.begin_move(take)
    before_roll(take, way)
    tier = rolls.roll_action(take, way, "do", inquiry=False)
    take.then(Cue("price", (way, tier, extra)))
    take.phrase(f"do_{tier}", [way], teller=extra)
    if tier != "miss":
        effects.apply(take, Effect("pointer"))
    if tier == "strong":
        effects.apply(take, Effect("mod", amount=1))
