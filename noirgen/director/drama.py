"""Chooses the Director's next beat by veto, score and draw, and pays off what is owed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from math import exp

from noirgen.content.notes import fixed
from noirgen.content.wording import SYMBOL, holds, passages
from noirgen.director.beats import plants, play
from noirgen.director.casting import cast
from noirgen.director.continuity import crowds_the_evening, estranged, hook_is_overdue, introduced
from noirgen.director.cues import step
from noirgen.model.beats import Beat
from noirgen.model.cast import Side
from noirgen.model.dice import stream
from noirgen.model.slots import ID, slots_in
from noirgen.rules import questions, stage
from noirgen.rules.movie import Choice, Cue, Movie, Thread
from noirgen.rules.take import Take

# A score above this belongs to a beat that the Movie cannot do without.
_URGENT = 12
_OWN = 7.0
_CROWDED = 3
_FEW_QUESTIONS = 3
_PAY_OFFS_A_SCENE = 2
_TO_PICK_FROM = 3


def wanted_tension(movie: Movie) -> int:
    """It rises through each Act, and rests after a peak."""
    if movie.tension == 3 or movie.lead_scenes == 1:
        return 1
    return 3 if len(movie.chairs) >= len(movie.city.roles) - 1 else 2


def _soured(movie: Movie, between: tuple[str, ...], side: Side) -> bool:
    """Too much has happened for the Hook's own Scene to ring true."""
    return movie.has_broken(between) or (side.warmth >= 0 and estranged(movie, between))


def _personal(movie: Movie) -> Iterator[tuple[float, Beat]]:
    """The lead's own story, and what those present want. Each has its time."""
    city, lead, scenes = movie.city, movie.city.lead, movie.lead_scenes
    hooks = [(f"hook {n}", hook) for n, hook in enumerate(city.hooks) if hook.side]
    lived = sum(f"beat {name}" in movie.marks for name, _ in hooks)
    late = hook_is_overdue(movie)
    for name, hook in hooks:
        # Played at a first meeting, it would repeat what the introduction has just said.
        ripe = scenes > 2 or (scenes > 1 and any(introduced(movie, who) for who in hook.between))
        # In the end any Hook will do that is not broken.
        overdue = late and not movie.has_broken(hook.between)
        if hook.side and ripe and (overdue or not _soured(movie, hook.between, hook.side)):
            score = 15 if not lived else 10.5 if lived == 1 and movie.act > 1 else 4
            yield score, replace(hook.side.scene, id=name, stakes="hook")
    # At a table a Secret is its owner's to tell.
    if lead.secret.threat and lead.id not in movie.exposed and scenes > 2 and not city.players:
        yield 7 + scenes * 1.2, replace(lead.secret.threat, id="secret", stakes="secret")
    if movie.act > 1 and lead.id not in movie.goals:
        yield 15.5 - movie.scenes_left * 1.5, replace(lead.goal.offer, id="goal", stakes="goal")
    for who in movie.scene.present[1:]:
        role, person = city.role(who), city.person(who)
        want = role.want if role else person.agenda.want if person else None
        # A want is written for an acquaintance. Those with a Hook have Scenes of their own.
        want = None if city.hook_with(who) or who in city.players else want
        at_ease = movie.bond(who) >= 0 and f"confronted {who}" not in movie.scene.done
        if want and at_ease and (who in movie.heard or who not in city.suspects):
            yield 5, replace(want, id=f"want {who}", where="here")


def _fit(movie: Movie, beat: Beat) -> float:
    """How well one of the Director's own beats suits this moment."""
    director = movie.city.role(movie.scene.director or "")
    injury, hungry = movie.injury.get(movie.lead, 0), len(movie.open_questions) < _FEW_QUESTIONS
    return (
        1.2 * bool(director and beat.action in director.temperament)
        - 0.8 * abs(beat.tension - wanted_tension(movie))
        + 0.4 * (bool(beat.stakes) + len(beat.needs))
        + 3.0 * (movie.city.stance in beat.needs and movie.lead_scenes > 1)
        + 2.6 * any(trouble.id in beat.needs for trouble in movie.city.troubles)
        + 1.0 * (beat.action == "set_up" and movie.act == 1)
        + 1.5 * (hungry and bool(beat.later and beat.later.question))
        # A Director who wants a climax keeps a badly hurt lead alive for it.
        + 1.4 * injury * (("hurt" in beat.needs) - (beat.stakes == "life"))
        - 2.0 * bool(beat.shape and f"shape {beat.shape}" in movie.marks)
        - 0.4 * movie.marks.count(f"action {beat.action}")
    )


def _drawn(take: Take) -> list[Beat]:
    """Each beat runs a race at a speed set by its fit, so a good one usually wins and any may."""
    movie, tags = take.movie, take.tags
    # Keyed by the Scene, so that the Director keeps to one plan from move to move.
    rng = stream(take.city.seed, "drama", movie.scene.number)
    may_plant = movie.scenes_left > 0 and len(movie.threads) <= _CROWDED
    finishes = [
        (luck / exp(_fit(movie, beat)), beat)
        for beat, luck in ((beat, rng.expovariate(1)) for beat in _own_beats(take))
        if holds(beat.needs, tags)
        and (may_plant or not plants(beat))
        # The dying have no time for anything light.
        and not (movie.mortal and beat.tension == 1)
    ]
    return [beat for _, beat in sorted(finishes, key=lambda pair: pair[0])]


def _in_order(take: Take, only_urgent: bool) -> list[Beat]:
    """The lead's story goes ahead of the Director's own beats when it is due."""
    movie, rng = take.movie, stream(take.city.seed, "story", take.movie.scene.number)
    scored = [(score + rng.random() * 3, beat) for score, beat in _personal(movie)]
    if only_urgent:
        scored = [pair for pair in scored if pair[0] >= _URGENT]
    elif drawn := _drawn(take):
        scored += [(_OWN + 3 * (movie.city.stance in drawn[0].needs), beat) for beat in drawn]
    played = set(movie.marks)
    ranked = sorted(scored, key=lambda pair: -pair[0])
    return [beat for _, beat in ranked if f"beat {beat.id}" not in played]


def _own_beats(take: Take) -> list[Beat]:
    return [b for b in take.repertoire.beats if not (b.price or b.cue or b.where == "cutaway")]


@step
def drama(take: Take, where: str) -> None:
    """One beat of the Director's own a Scene, and one more if the story cannot wait."""
    movie, scene = take.movie, take.movie.scene
    if "second drama" in scene.done or (where == "here" and "left" in scene.done):
        return
    had = "drama" in scene.done or (scene.beats >= _CROWDED and bool(scene.actions))
    may_wait = where == "here" and "idle" not in scene.done
    able = (b for b in _in_order(take, only_urgent=had) if stage.may_direct(movie, b.action))
    beats = filter(None, (_cast_somehow(take, b) for b in able if b.where == where or may_wait))
    first = next(beats, None)
    if not first or first.where != where:
        return
    take.once("second drama" if had else "drama")
    if scene.director not in take.city.players or had or first.stakes in ("hook", "goal"):
        stage_it(take, first)
        return
    by_action = {first.action: first}
    while len(by_action) < _TO_PICK_FROM and (beat := next(beats, None)):
        if beat.where == where:
            by_action.setdefault(beat.action, beat)
    choices = (
        Choice(fixed(f"direct_{action}"), "direct", Cue("stage_it", beat=beat), detail=_gist(beat))
        for action, beat in by_action.items()
    )
    take.offer(choices, fixed("asking_director", who=scene.director or ""))


def _cast_somehow(take: Take, beat: Beat) -> Beat | None:
    """With no Belonging to give, the lead still has a Hook's Scene, and one way fewer out of it."""
    if (whole := cast(take, beat)) or beat.stakes != "hook":
        return whole
    free = tuple(each for each in beat.options if "belonging" not in slots_in(each))
    return cast(take, replace(beat, options=free)) if 0 < len(free) < len(beat.options) else None


def _gist(beat: Beat) -> str:
    """How it opens, for a player in the chair to pick by."""
    opening = re.split(r'(?<=[.!?])["\s]| //', passages(beat.text)[0].text)[0]
    return SYMBOL.sub(fixed("some_street"), opening).lstrip('"')


@step
def stage_it(take: Take, beat: Beat) -> None:
    _lead_in(take, beat)
    play(take, beat)


def _lead_in(take: Take, beat: Beat) -> None:
    """A lead who was leaving is held back."""
    detains = beat.where == "here" and beat.action not in ("meanwhile", "flashback")
    if detains and "leaving" in take.movie.scene.done and take.once("held back"):
        take.phrase("not_yet_gone")
    if beat.id == "secret":
        own_up(take)


def own_up(take: Take) -> None:
    """The reader is told the lead's Secret once, before anything comes of it."""
    if "owned up" not in take.movie.marks:
        take.phrase("own_up_late" if take.movie.lead in take.movie.exposed else "own_up")
        take.run_on()
        take.tell(take.city.lead.secret.mine)
        take.mark("owned up")


def _playable(movie: Movie, thread: Thread) -> bool:
    people = (who for who in slots_in(thread.beat) if ID.fullmatch(who))
    victim = movie.city.crime.victim
    return all(movie.on_hand(who) or who in (victim, movie.lead) for who in people)


@step
def pay_off(take: Take, where: str) -> None:
    """The oldest thread that is due. In the last Scene, all of them are."""
    movie, scene = take.movie, take.movie.scene
    last = movie.scenes_left < 1 and where == "after"
    paid = sum(deed.startswith("paid") for deed in scene.done)
    for thread in movie.threads:
        if paid >= _PAY_OFFS_A_SCENE + last and not thread.urgent:
            return
        due = thread.due <= scene.number or (
            last and (thread.planted < scene.number or thread.urgent)
        )
        placed = thread.beat.where == where and (where == "after" or "left" not in scene.done)
        waits = crowds_the_evening(movie, thread.beat, {}) and not (last or thread.urgent)
        if due and placed and not waits and _playable(movie, thread):
            take.then(Cue("pay_off", (where,)))
            take.once(f"paid {paid}")
            questions.pay(take, thread)
            # A debt to the audience does not wait on the Director's three Actions.
            free = thread.free or not stage.may_direct(movie, "pay_off")
            _lead_in(take, thread.beat)
            play(take, replace(thread.beat, action="pay_off"), free)
            return
