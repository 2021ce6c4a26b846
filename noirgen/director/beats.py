"""Plays a beat: its text, its effects, its options and their dice."""

import re
from dataclasses import replace

from noirgen.content.notes import fixed
from noirgen.director.casting import cast
from noirgen.director.continuity import remember
from noirgen.director.cues import step
from noirgen.director.role_actions import before_roll, ways_out
from noirgen.model.beats import Beat, Option, Outcome
from noirgen.model.dice import Tier, shuffled
from noirgen.model.effects import Effect
from noirgen.model.slots import ID, slots_in
from noirgen.rules import effects, questions, rolls, stage
from noirgen.rules.events import BeatPlayed
from noirgen.rules.movie import Choice, Cue
from noirgen.rules.outcomes import hurts_lead, resolve
from noirgen.rules.take import Take

_FELLED_AT = 2


def play(take: Take, beat: Beat, free: bool = False) -> None:
    stage.direct(take, beat.action, free)
    take.emit(BeatPlayed(beat.id, beat.stakes))
    stage.count_beat(take)
    for mark in (f"beat {beat.id}", f"action {beat.action}", f"shape {beat.shape}"):
        take.mark(mark)
    for who in filter(ID.fullmatch, slots_in(beat.text)):
        take.mark(f"screen {who}")
    remember(take, beat)
    if not beat.price:
        stage.set_tension(take, beat.tension)
    if beat.question:
        take.then(Cue("strike", (beat.question, beat.answer)))
    if beat.options:
        take.then(Cue("options", beat=beat))
    resolve(take, beat, beat.action != "set_up", "camera" if beat.where == "cutaway" else "lead")


def stock(take: Take, kind: str, **given: str) -> Beat | None:
    """A price, or a beat for a moment that the rules call for: the least used that can be cast."""
    marks, late = take.movie.marks, take.movie.scenes_left < 1
    beats = shuffled([b for b in take.repertoire.beats if kind in (b.price, b.cue)], take.rng)
    beats.sort(key=lambda beat: (marks.count(f"beat {beat.id}"), late and plants(beat)))
    return next(filter(None, (cast(take, each, given) for each in beats)), None)


def fresh_stock(take: Take, kind: str, **given: str) -> Beat | None:
    """The same, for trouble that must not come twice."""
    beat = stock(take, kind, **given)
    return beat if beat and f"beat {beat.id}" not in take.movie.marks else None


def play_stock(take: Take, kind: str, **given: str) -> bool:
    if beat := stock(take, kind, **given):
        play(take, beat, free=True)
    return beat is not None


def plants(beat: Beat) -> bool:
    outcomes = (o for option in beat.options for o in (option, option.weak, option.miss) if o)
    return bool(beat.later) or any(outcome.later for outcome in outcomes)


@step
def strike(take: Take, question: str, answer: str) -> None:
    questions.answer(take, question, answer)


@step
def options(take: Take, beat: Beat) -> None:
    choices = [
        Choice(
            option.label,
            option.roll or "decide",
            Cue("option", (str(at),), beat),
            detail=_detail(take, beat, option),
            rolls=bool(option.roll),
            seeks=(("injury", None),) * hurts_lead(take.movie, option),
        )
        for at, option in enumerate(beat.options)
    ]
    take.offer([*choices, *ways_out(take, beat)])


def _detail(take: Take, beat: Beat, option: Option) -> str:
    if option.roll:
        return rolls.odds(take.movie, option.roll, _other(take, option), _ready(take, beat))
    foreign = fixed("foreign_terms")
    return "" if foreign and re.search(foreign, option.catch) else option.catch


def _other(take: Take, option: Option) -> str:
    return next((who for who in slots_in(option.label) if who in take.city.characters), "")


def _ready(take: Take, beat: Beat) -> bool:
    return beat.id == "clock" and "clock ready" in take.movie.marks


@step
def option(take: Take, beat: Beat, at: str) -> None:
    chosen = beat.options[int(at)]
    if not chosen.roll:
        resolve(take, chosen, beat.action != "set_up")
        return
    before_roll(take, chosen.roll)
    other, ready = _other(take, chosen), _ready(take, beat)
    tier = rolls.roll_action(take, chosen.roll, at, inquiry=False, other=other, extra=ready)
    outcome = chosen.on_tier(tier)
    if chosen.roll == "fight":
        outcome = _fight(take, beat, chosen, tier, outcome)
    resolve(take, outcome, beat.action != "set_up")


def _fight(take: Take, beat: Beat, chosen: Option, tier: Tier, outcome: Outcome) -> Outcome:
    """The weapon comes out against violence. A foe who is felled hits back for 1 less."""
    weapon = take.movie.weapon if beat.threat == "violence" else None
    tags = weapon.tags if weapon else ()
    after: list[str] = []
    if weapon:
        take.phrase("weapon", tags, weapon=weapon.name)
    if tier == "miss":
        if weapon and "unreliable" in tags:
            take.note("note_unreliable", thing=weapon.name)
            after.append(f"lose {weapon.name}")
        return replace(outcome, effects=(*outcome.effects, *after))

    full = max(weapon.injury if weapon else 1, 2 if "brutal" in tags else 0)
    dealt = full if tier == "strong" else (full + 1) // 2
    out_cold = "ko" in tags and take.rng.randint(1, 6) >= 5
    if out_cold:
        take.note("note_out_cold")
    elif chosen.foe and not any(e.startswith(f"harm {chosen.foe}") for e in outcome.effects):
        spared = slots_in(chosen.foe)[0] != take.city.parts["heavy"]
        after.append(f"harm {chosen.foe} {1 if spared or 'ko' in tags else min(dealt, 3)}")
    if "loud" in tags:
        after.append("heat +1")
    if (out_cold or dealt >= _FELLED_AT) and hurts_lead(take.movie, outcome):
        effects.apply(take, Effect("armor"))
    if tier == "strong" and not outcome.effects:
        after.append("pointer")
    return replace(outcome, effects=(*outcome.effects, *after))
