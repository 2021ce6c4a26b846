from dataclasses import replace

import pytest
from stage import MISS, STRONG, WEAK, a_take, visit

from noirgen.content.library import library
from noirgen.director import role_actions
from noirgen.director.casting import cast
from noirgen.director.cues import run
from noirgen.model.beats import Beat
from noirgen.model.cast import Belonging
from noirgen.model.effects import parse_effect
from noirgen.model.slots import bind
from noirgen.rules.events import Changed, RoleActed
from noirgen.rules.take import Take

ACTIONS = [action for role in library().roles for action in role.actions]
DICE = {"strong": STRONG, "weak": WEAK, "miss": MISS}


def a_scene_for(action, dice):
    """A first visit with a Role, a suspect and a witness, for a lead who is hurt, armed and hot."""
    base = a_take()
    city = base.city
    state = {
        "injury": dict.fromkeys(["r1", "r5"], 1), "heat": 2, "heard": city.suspects, "met": ("p1",),
        "belongings": (Belonging(name="gun", injury=2),), "marks": ("briefed",),
        "bonds": {"r2": 1, "r3": -1, "r4": 1}, "cracked": city.suspects,
    }  # fmt: skip
    take = a_take([dice], **state)
    lead = replace(take.city.lead, actions=(bind(replace(action, needs=()), {"who": "r1"}),))
    take = Take(replace(take.movie, city=replace(take.city, roles=(lead, *city.roles[1:]))))
    visit(take, "l1", "p1", "r5")
    take.change_scene(rolls=("check", "talk", "fight", "help"))
    return take


def set_off(take, action):
    """Bring about the Action's trigger, and take it if it is offered."""
    if action.trigger == "before_roll":
        return role_actions.before_roll(take, action.on or "check")
    if action.trigger in ("setup", "clock", "injured"):
        return role_actions.fire(take, action.trigger)
    threat = {"peril": "violence", "targeted": "pressure"}.get(action.trigger)
    ways = {"check": None, "talk": "p1", "fight": "p1"}
    (choice,) = (
        role_actions.ways_out(take, Beat(threat=threat))
        if threat
        else role_actions.on_the_menu(take, ways)
    )
    take.choose(replace(choice.cue, name="role_action"))
    return run(take)


@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action.name)
def test_a_role_action_fires_on_its_trigger_and_has_its_effects(action):
    for tier, dice in DICE.items():
        take = a_scene_for(action, dice)
        set_off(take, action)
        outcome = action.on_tier(tier)
        happened = {event.effect.verb for event in take.events if isinstance(event, Changed)}
        assert RoleActed("r1", action.name) in take.events
        assert happened >= {parse_effect(text).verb for text in outcome.effects}
        assert len(take.movie.threads) == bool(outcome.later)
        assert happened or take.movie.threads


def test_an_action_is_offered_once_a_scene_and_only_so_often_a_movie():
    action = replace(next(a for a in ACTIONS if a.trigger == "at_will" and not a.roll), uses=2)
    take = a_scene_for(action, STRONG)
    for _ in range(2):
        set_off(take, action)
        assert role_actions.on_the_menu(take, {}) == []
        visit(take, "l1", "p1", "r5")
    assert role_actions.on_the_menu(take, {}) == []


def test_an_action_for_peril_is_not_offered_under_mere_pressure():
    take = a_scene_for(next(a for a in ACTIONS if a.trigger == "peril"), STRONG)
    assert role_actions.ways_out(take, Beat(threat="pressure")) == []


def test_another_role_acts_on_their_own_dice():
    take = visit(a_take([STRONG]), "l2", "r2")
    role_actions.another_acts(take, "r2")
    assert RoleActed("r2", take.city.roles[1].actions[0].name) in take.events
    assert take.movie.thrown == ()


def test_an_action_that_comes_before_a_roll_waits_for_its_own_kind():
    plain = next(a for a in ACTIONS if a.trigger == "at_will" and not a.roll)
    action = replace(plain, trigger="before_roll", on="fight", effects=("mod +1",), later=None)
    take = a_scene_for(action, STRONG)
    for way, mod in (("talk", 0), ("fight", 1)):
        role_actions.before_roll(take, way)
        assert take.movie.mod == mod


def test_an_action_that_may_hurt_says_so():
    plain = next(a for a in ACTIONS if a.trigger == "at_will" and not a.roll)
    for effects, warned in ((("harm {lead} 1",), True), (("mod +1",), False)):
        (choice,) = role_actions.on_the_menu(a_scene_for(replace(plain, effects=effects), MISS), {})
        assert choice.detail.endswith("may hurt") == warned


def test_an_action_that_is_used_again_falls_on_another_rival():
    take = a_scene_for(next(each for each in ACTIONS if each.name == "Matter of Record"), STRONG)
    rivals, wronged = [role.id for role in take.city.roles[1:]], []
    take.change(met=tuple(rivals))
    for _ in range(8):
        take.change(bonds=dict.fromkeys(rivals, -1))
        role_actions.role_action(take, cast(take, take.city.lead.actions[0]))
        wronged.append(min(rivals, key=take.movie.bond))
    assert all(first != second for first, second in zip(wronged[::2], wronged[1::2], strict=True))
