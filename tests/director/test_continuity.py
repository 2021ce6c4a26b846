from dataclasses import replace

from stage import a_city, a_take, cue, do, visit

from noirgen.director.beats import play
from noirgen.director.casting import cast
from noirgen.director.continuity import keeps_away, mood
from noirgen.model.beats import Beat, Option
from noirgen.model.cast import Belonging
from noirgen.rules import stage
from noirgen.rules.events import Told


def told(take):
    return [event.pool for event in take.events if isinstance(event, Told)]


def after(text):
    return Beat(id=text, where="after", text=text)


def on_the_way_home(text):
    take = visit(a_take(), "l2")
    take.once("leaving")
    play(take, cast(take, after(text)), free=True)
    return take


def test_there_is_one_night_between_two_scenes():
    take, vigil = on_the_way_home("I slept like a child."), after("I argued until dawn.")
    assert cast(take, vigil) is None
    assert cast(take, after("A dog followed me."))
    assert cast(visit(take, "l3"), vigil)


def test_one_caller_comes_to_the_door():
    take = on_the_way_home("A nun was on my doorstep.")
    assert cast(take, after("Two movers were at my door.")) is None
    assert cast(take, after('A drunk said, "Keep away from my door."'))


def test_whoever_has_just_had_a_beat_waits_for_another_evening():
    take = on_the_way_home("{heavy} broke my thumb.")
    assert cast(take, after("{heavy} offered me halves.")) is None
    assert cast(take, after("{cop} offered me halves."))


def test_the_lead_has_one_story_about_an_uncle():
    take = visit(on_the_way_home("They buried my uncle."), "l3")
    assert cast(take, after("My rich uncle came to town.")) is None


def test_the_dying_do_not_sit_up_all_night():
    vigil = after("I held the lamp all night.")
    assert cast(a_take(injury={"r1": 3}), vigil)
    assert cast(a_take(injury={"r1": 4}), vigil) is None


def test_nobody_stands_up_for_the_lead_and_sells_them_in_one_cutaway():
    take = a_take(bonds={})
    stage.begin_scene(take, "r1", "l2", cutaway=True)
    loyal, venal = (Beat(text="{a} nods.", effects=(f"bond {{a}} {n}",)) for n in ("+1", "-1"))
    play(take, cast(take, loyal, {"a": "r2"}), free=True)
    assert cast(take, venal, {"a": "r2"}) is None
    assert cast(take, venal, {"a": "r3"})


def test_a_friend_who_has_just_been_let_down_gives_no_warm_greeting():
    take = a_take(bonds={"r2": 2})
    assert mood(take.movie, "r2") == "warm"
    assert mood(do(take, "bond {r2} -1"), "r2") == "level"
    assert mood(do(take, "bond {r2} +1"), "r2") == "warm"


def test_a_suspect_who_ran_keeps_away_until_broken():
    case = a_city().case
    runner = replace(case.suspects[0], hiding="flight")
    city = replace(a_city(), case=replace(case, suspects=(runner, *case.suspects[1:])))
    ran = a_take(city=city, heard=(runner.id,)).movie
    assert keeps_away(ran, runner.id)
    assert not keeps_away(replace(ran, cracked=(runner.id,)), runner.id)


def test_a_thing_picked_up_this_week_is_given_no_history():
    pawned = Beat(text="I had pawned my {belonging} every winter.")
    assert cast(a_take(belongings=(Belonging(name="smuggler's fee"),)), pawned) is None


def test_a_clock_that_runs_out_keeps_its_cost_for_the_montage():
    take = a_take(act=2, clock_due=1)
    late = take.city.crime.clock.late
    cue(take, "watch_the_clock")
    assert not take.movie.clock_running
    assert late not in told(take)
    take.mark("verdict none")
    assert cue(take, "montage").clock == "lost"
    assert late in told(take)


def test_a_secret_that_gets_out_is_told_to_the_reader_once():
    take = a_take(exposed=("r1",), marks=("verdict none",))
    cue(take, "gossip")
    cue(take, "montage")
    secret = take.city.lead.secret
    assert told(take).count(secret.mine) == 1
    assert told(take).index(secret.mine) < told(take).index(secret.ruin)


def test_an_ally_whose_secret_was_sold_stays_away_from_the_showdown():
    accused = next(who for who in a_city().suspects if who != "r2")
    assert "r2" in cue(a_take(allies=("r2",), bonds={"r2": 1}), "name", accused).scene.present
    sold = a_take(allies=("r2",), bonds={"r2": 1}, exposed=("r2",))
    assert "r2" not in cue(sold, "name", accused).scene.present


def test_a_kidnapper_who_confesses_in_time_gives_up_the_hostage():
    def ending(*marks):
        city = a_city(crime="kidnapping")
        return cue(a_take(city=city, clock_due=9, marks=("verdict law", *marks)), "montage").clock

    assert ending("confessed") == "spoiled"
    assert ending("confessed", "too late") == ending() == "lost"


def test_a_price_that_is_used_up_is_offered_as_the_law():
    take = a_take()
    spent = (f"beat {beat.id}" for beat in take.repertoire.beats if beat.price == "regret")
    offered = cue(a_take(marks=tuple(spent)), "price", "check", "weak", "p1").choices
    assert [choice.cue.args[0] for choice in offered] == ["complicate", "plain", "ugly_choice"]


def test_no_arrest_is_told_twice():
    city = a_city(stance="clear")
    spent = (f"beat {beat.id}" for beat in a_take().repertoire.beats if beat.cue == "net_clear")
    take = a_take(city=city, heat=5, marks=tuple(spent))
    assert "pulled in" in cue(take, "tick").marks
    assert take.repertoire.phrases["pulled_in_again_clear"] in told(take)


def test_with_every_hook_soured_act_two_still_has_a_scene_about_one():
    cold = dict.fromkeys((role.id for role in a_city().roles[1:]), -2)
    warm = tuple(hook for hook in a_city().hooks if not hook.side or hook.side.warmth >= 0)
    for act, played in ((1, False), (2, True)):
        take = a_take(city=replace(a_city(), hooks=warm), bonds=cold, act=act, lead_scenes=3)
        for where in ("here", "after"):
            cue(visit(take, "l2"), "drama", where)
        assert any(mark.startswith("beat hook") for mark in take.movie.marks) == played


def test_a_lead_with_nothing_to_give_still_has_a_hooks_scene():
    hook = next(hook for hook in a_city().hooks if hook.side)
    ways = (Option(label="Give {belonging}"), Option(label="Stay"), Option(label="Run"))
    scene = Beat(text="A debt fell due.", action="risk", where="after", options=ways)
    tied = replace(a_city(), hooks=(replace(hook, side=replace(hook.side, scene=scene)),))
    take = visit(a_take(city=tied, act=2, lead_scenes=3), "l2")
    assert [choice.text for choice in cue(take, "drama", "after").choices] == ["Stay", "Run"]


def test_only_a_stranger_is_introduced_in_the_choice_of_whom_to_follow():
    for met in ((), ("r2", "r3", "r4", "r5")):
        *follow, _ = cue(a_take(met=met), "take_the_chair").choices
        assert [choice.text.count(",") >= 2 for choice in follow] == [not met] * 3
