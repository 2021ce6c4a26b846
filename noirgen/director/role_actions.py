"""Offers Role Actions when their triggers hold, and plays them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import get_args

from noirgen.content.notes import fixed
from noirgen.director.casting import cast
from noirgen.director.cues import step
from noirgen.model.beats import BasicAction, Beat, Outcome, RoleAction, Trigger
from noirgen.model.dice import Tier
from noirgen.model.slots import Parts, slots_in
from noirgen.rules import rolls, stage
from noirgen.rules.events import RoleActed
from noirgen.rules.movie import Choice, Cue, Movie
from noirgen.rules.outcomes import hurts_lead, resolve
from noirgen.rules.take import Take


def uses_left(movie: Movie, action: RoleAction) -> int:
    return action.uses - movie.marks.count(f"used {action.name}")


def _ready(take: Take, trigger: Trigger, given: Parts | None = None) -> Iterator[RoleAction]:
    """The lead's Actions with this trigger that are unspent and can be cast."""
    movie = take.movie
    for action in (*take.city.lead.actions, *take.repertoire.actions):
        spent = uses_left(movie, action) <= 0
        if action.trigger == trigger and not spent and action.name not in movie.scene.done:
            own = replace(action, seen_hit=None, seen_miss=None, rule="")
            yield from filter(None, [cast(take, own, given)])


def _choice(take: Take, action: RoleAction, cue: str) -> Choice:
    odds = f" {rolls.modifier(take.movie, action.roll):+}" if action.roll else ""
    label = action.label or action.name
    hurts = any(hurts_lead(take.movie, action.on_tier(tier)) for tier in get_args(Tier))
    detail = fixed("may_hurt", action=action.name + odds) if hurts else action.name + odds
    seeks = (("hazard", None),) * hurts
    return Choice(label, "role", Cue(cue, beat=action), None, detail, bool(action.roll), seeks)


def on_the_menu(take: Take, openings: Mapping[BasicAction, str | None]) -> list[Choice]:
    """`openings` are the Basic Actions by which a Clue can be had here, each with its witness."""
    scene = take.movie.scene
    ready = [*_ready(take, "at_will"), *_ready(take, "intent"), *_ready(take, "witness")]
    if scene.first_visit:
        ready += _ready(take, "encounter")
    ready += [action for action in _ready(take, "after_roll") if action.on in scene.rolls]
    for way, teller in openings.items():
        given = {"teller": teller or take.movie.place.extra.id}
        ready += [action for action in _ready(take, "instead", given) if action.on == way]
    # Nobody leans on their own janitor, or cases their own office.
    if take.movie.place.belongs_to == take.movie.lead:
        theirs = {take.movie.place.id, take.movie.place.extra.id}
        ready = [action for action in ready if not theirs & set(slots_in(action))]
    return [_choice(take, action, "role_move") for action in ready]


def ways_out(take: Take, beat: Beat) -> list[Choice]:
    # The Crime's clock must be settled by one of its own options.
    if not beat.threat or beat.id == "clock":
        return []
    trigger: Trigger = "peril" if beat.threat == "violence" else "targeted"
    # Nobody calls for help to the one who is threatening them.
    involved = set(slots_in(beat.text)) & set(take.city.characters) - {take.movie.lead}
    ready = [action for action in _ready(take, trigger) if not involved & set(slots_in(action))]
    return [_choice(take, action, "role_action") for action in ready]


@step
def role_move(take: Take, action: RoleAction) -> None:
    stage.begin_move(take)
    role_action(take, action)


@step
def role_action(take: Take, action: RoleAction) -> None:
    take.once(action.name)
    take.mark(f"used {action.name}")
    for who in filter(take.city.role, slots_in(action)):
        take.mark(f"drew in {who}")
    take.emit(RoleActed(take.movie.lead, action.name))
    tier: Tier = "strong"
    if action.roll:
        bonus = rolls.modifier(take.movie, action.roll)
        tier = rolls.roll(take, action.name, bonus, "plain", "role")
    else:
        take.note("note_role_action", action=action.name)
    outcome = action.on_tier(tier)
    # The same trouble does not come twice. The second time it is simply the police.
    again = outcome.later and f"used {action.name} {tier}" in take.movie.marks
    take.mark(f"used {action.name} {tier}")
    if not again:
        resolve(take, outcome, voice="lead")
        return
    # The text of a 7-9 would promise that trouble again.
    plain = action.on_tier("strong" if tier == "weak" else tier)
    resolve(take, Outcome(text=plain.text, effects=plain.effects))
    resolve(take, Outcome(text=take.repertoire.phrases["price_plain"], effects=("heat +1",)))


def fire(take: Take, trigger: Trigger) -> None:
    for action in list(_ready(take, trigger)):
        role_action(take, action)


def before_roll(take: Take, basic: BasicAction) -> None:
    for action in list(_ready(take, "before_roll")):
        if action.on in (basic, None):
            role_action(take, action)


@step
def injured(take: Take) -> None:
    if not take.movie.scene.cutaway:
        fire(take, "injured")


def another_acts(take: Take, who: str) -> None:
    """Another Role uses an Action of their own, on their own Motivation."""
    role = take.city.role(who)
    assert role
    # It is written for somebody else's premises.
    if take.movie.place.belongs_to == take.movie.lead:
        return
    fresh = [each for each in role.actions if f"used {who} {each.name}" not in take.movie.marks]
    for action in fresh:
        ways = (action.seen_hit, action.seen_miss)
        hit, miss = (seen and cast(take, Beat(**vars(seen))) for seen in ways)
        if hit and miss:
            take.mark(f"used {who} {action.name}")
            take.emit(RoleActed(who, action.name))
            name = fixed("another_rolls", who=who, action=action.name)
            bonus = role.motivations[action.roll] if action.roll else 0
            missed = rolls.roll_flat(take, name, bonus, "other") == "miss"
            resolve(take, miss if missed else hit)
            return
