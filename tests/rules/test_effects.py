from dataclasses import replace

import pytest
from stage import MISS, STRONG, a_take, do

from noirgen.model.cast import Belonging
from noirgen.model.effects import FORMS
from noirgen.rules import effects, notebook, rolls, stage


def hooked(take):
    return next(who for who, bond in take.movie.bonds.items() if bond > 0)


def test_every_effect_has_a_handler():
    assert set(effects._HANDLERS) == set(FORMS)


def test_injury_adds_up_and_the_fourth_is_mortal():
    take = a_take()
    assert not do(take, "harm {r1} 1", "harm {r1} 2").mortal
    assert do(take, "harm {r1} 1").mortal
    assert do(take, "heal {r1} 3").mortal


def test_armor_absorbs_one_injury():
    assert do(a_take(), "armor", "harm {r1} 2", "harm {r1} 1").injury == {"r1": 1}


def test_the_act_break_heals_one_but_not_a_lasting_wound():
    take = a_take()
    do(take, "harm {r1} 2")
    for act, left in ((2, 1), (3, 1)):
        stage.begin_act(take, act)
        assert take.movie.injury["r1"] == left


def test_a_hook_that_is_strained_far_enough_breaks_for_good():
    take = a_take()
    who = hooked(take)
    movie = do(take, f"bond {{{who}}} -3", f"bond {{{who}}} -1", f"bond {{{who}}} +3")
    assert who in movie.severed
    assert movie.bond(who) < 0


def test_a_hook_that_is_warmed_far_enough_turns_into_an_ally():
    take = a_take()
    assert hooked(take) in do(take, f"bond {{{hooked(take)}}} +2").allies


def test_a_modifier_is_spent_on_the_next_roll():
    take = a_take(dice=[(3, 3)])
    do(take, "mod +1")
    assert rolls.roll_action(take, "check", "", inquiry=True) == "weak"
    assert rolls.action_modifier(take.movie, "check") == 0


def test_a_knack_lasts_the_act_and_does_not_stack():
    take = a_take()
    assert do(take, "knack talk +1", "knack talk +1").knacks == {"talk": 1}
    stage.begin_act(take, 2)
    assert take.movie.knacks == {}


def test_a_reroll_turns_the_next_miss():
    take = a_take(dice=[MISS, STRONG])
    do(take, "reroll")
    assert rolls.roll_action(take, "talk", "", inquiry=True) == "strong"
    assert take.movie.rerolls == 0


def test_a_lucky_belonging_helps_the_first_roll_of_an_act():
    take = a_take(belongings=(Belonging(name="dime", tags=("lucky",)),), marks=())
    assert rolls.action_modifier(take.movie, "check") == 1
    rolls.roll_action(take, "check", "", inquiry=True)
    assert rolls.action_modifier(take.movie, "check") == 0


def test_a_fact_gives_an_edge_at_its_location():
    take = a_take()
    site, *rest = take.city.locations
    site = replace(site, facts=(replace(site.facts[0], edge="talk"),))
    movie = replace(take.movie, city=replace(take.city, locations=(site, *rest)))
    assert [rolls.action_modifier(movie, way) for way in ("talk", "check")] == [1, 0]


def test_covering_tracks_never_destroys_the_last_carrier():
    take = a_take()
    who = take.city.suspects[0]
    movie = do(take, *[f"cover {{{who}}}"] * 4)
    clue = take.city.case.clue_on("break", who)
    assert notebook.carriers(movie, clue) == [clue.carriers[1]]


def test_a_witness_who_dies_has_talked_to_someone():
    take = a_take()
    clue = next(c for c in take.city.case.clues if c.carriers[1].teller.startswith("p"))
    witness = clue.carriers[1]
    heir = notebook.carriers(do(take, f"kill {{{witness.teller}}}"), clue)[1]
    assert heir.teller == take.city.places[witness.location].extra.id


def test_a_pointer_is_not_a_clue():
    take = a_take()
    movie = do(take, "pointer")
    assert len(movie.pointers) == 1
    assert movie.found == ()


def test_a_goal_once_lost_stays_lost():
    assert do(a_take(), "goal lost", "goal won").goals["r1"] is False


def test_a_gained_gun_is_a_weapon_until_it_is_lost():
    take = a_take()
    assert do(take, "gain rusty pistol +gun").weapon.injury == 2
    assert do(take, "lose rusty pistol").weapon is None


def test_lost_time_comes_off_this_scene_or_else_the_next():
    take = a_take()
    assert do(take, "time -1").scene.moves == stage.MOVES - 1
    do(take, "cut", "time -1")
    stage.begin_scene(take, None, "l2")
    assert take.movie.scene.moves == stage.MOVES - 1


def test_a_knockout_ends_the_scene():
    assert do(a_take(), "knockout").scene.moves == 0


def test_the_director_has_three_actions_and_never_repeats_one():
    take = a_take()
    stage.begin_scene(take, None, "l2")
    stage.direct(take, "harm")
    assert not stage.may_direct(take.movie, "harm")
    stage.direct(take, "risk")
    stage.direct(take, "harm")
    with pytest.raises(AssertionError):
        stage.direct(take, "set_up")


@pytest.mark.parametrize(("marks", "left"), [((), 1), (("beat hook 0",), 0)])
def test_the_last_hook_holds_until_one_has_had_its_scene(marks, left):
    take = a_take(marks=marks)
    hooks = [hook for hook in take.city.hooks if hook.side]
    movie = do(take, *(f"bond {{{role.id}}} -3" for role in take.city.roles[1:] * 2))
    assert sum(not set(hook.between) & set(movie.severed) for hook in hooks) == left
