from dataclasses import replace

import pytest
from stage import MISS, STRONG, a_city, a_game, cue, do, pick

from noirgen.director.stances import hunter, stance
from noirgen.rules import cover_up
from noirgen.rules.events import Noted, Told
from noirgen.rules.take import Take


def a_take(wants, dice=(), **state):
    movie = a_game(stance=wants).movie
    return Take(replace(movie, choices=(), agenda=(), thrown=tuple(dice), rerolls=0, **state))


def test_a_role_is_dealt_a_stance_that_suits_it_and_never_guilty():
    assert {a_city(seed=n, role="mook", stance=None).stance for n in range(12)} == {
        "shield",
        "collect",
    }


def test_a_lead_who_must_clear_their_name_is_blamed_and_left_out_of_the_draw():
    city = a_city(stance="clear")
    assert city.case.obvious == city.lead.id not in city.suspects


def test_the_one_who_is_shielded_is_dear_and_only_sometimes_guilty():
    cities = [a_city(seed=n, stance="shield") for n in range(20)]
    assert all(city.hook_with(city.case.obvious).side.warmth > 0 for city in cities)
    assert {city.case.obvious == city.case.culprit for city in cities} == {True, False}


def test_at_full_heat_the_law_closes_in_and_a_confession_is_no_longer_enough():
    take = a_take("clear", heat=5)
    confessed = ("verdict law", "confessed")
    assert stance(take.movie).won(replace(take.movie, marks=confessed), False)
    stance(take.movie).press(take)
    assert not stance(take.movie).won(
        replace(take.movie, marks=take.movie.marks + confessed), False
    )


@pytest.mark.parametrize(("dice", "heat"), [(STRONG, 2), (MISS, 5)])
def test_stalling_the_police_moves_the_heat(dice, heat):
    assert cue(a_take("shield", [dice], heat=4), "stall").heat == heat


def test_the_money_can_be_claimed_only_with_all_three_things():
    take = a_take("collect")
    for offered in (0, 0, 1):
        do(take, "piece")
        assert len(list(stance(take.movie).last_resorts(take))) == offered


def test_burying_a_carrier_makes_a_clue_hard_to_find_and_a_trace_undoes_some_of_it():
    def trail(dice):
        take = a_take("guilty", [dice], mod=0, knacks={})
        means = take.city.case.clue_on("means", "r1")
        return cover_up.trail(cue(take, "cover", means.id, "0", "check"), means)

    assert trail(STRONG) < 0 < trail(MISS)


def test_the_hunter_reasons_from_what_they_have_really_found():
    take = a_take("guilty", [MISS, STRONG, STRONG, STRONG])
    hunter.investigate(take)
    assert take.movie.hunted == (take.city.case.clue_on("need").id,)
    hunter.investigate(take)
    assert [take.city.case.clue(c).claim.kind for c in take.movie.hunted[1:]] == ["means", "means"]


def test_a_lie_that_is_not_kept_straight_gives_the_night_away():
    take = a_take("guilty")
    night = take.city.case.clue_on("whereabouts", "r1").id
    for words, caught in (("at the fights", False), ("at the fights", False), ("at a show", True)):
        assert (night in cue(take, "lie", "where", words).hunted) == caught


def test_a_frame_puts_an_innocent_in_the_leads_place():
    innocent = next(who for who in a_city(stance="guilty").suspects if who != "r1")
    take = a_take("guilty", [STRONG], framed=innocent)
    cue(take, "cornered")
    pick(take, "a better name")
    while not take.movie.ending:
        pick(take, "")
    assert (take.movie.ending.accused, take.movie.ending.won) == (innocent, True)


def test_against_a_whole_case_scraping_by_is_not_enough():
    everything = tuple(clue.id for clue in a_city(stance="guilty").case.clues)
    take = a_take("guilty", [(5, 4)], hunted=everything, mod=0, knacks={})
    cue(take, "cornered")
    assert "caught" in pick(take, "Brazen").marks


def test_the_last_cost_is_never_the_one_who_was_shielded():
    take = a_take("shield")
    ward = take.city.case.obvious
    do(take, f"bond {{{ward}}} +2")
    costs = cue(take, "reckoning").choices
    assert costs
    assert all(ward not in choice.cue.args for choice in costs)


def test_the_arrest_is_told_before_the_heat_falls():
    take = a_take("shield", heat=5)
    stance(take.movie).press(take)
    kinds = [type(event) for event in take.events]
    assert kinds.index(Told) < kinds.index(Noted) and take.movie.heat == 3


def test_the_lead_does_not_mean_to_kill_the_one_who_is_shielded():
    for city in (a_city(seed=n, stance="shield") for n in range(45)):
        pair = (city.lead.id, city.case.obvious)
        assert not any(hook.kind == "deathwish" and hook.between == pair for hook in city.hooks)
