from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from invariants import case_faults, set_up_faults
from stage import a_city

from noirgen import Options, generate_city
from noirgen.content.library import library

STANCES = st.sampled_from(["solve", "clear", "shield", "collect", "guilty"])


@given(st.integers(0, 10**6), st.integers(3, 7), STANCES)
def test_every_city_obeys_the_set_up_rules_and_has_a_fair_case(seed, roles, stance):
    city = generate_city(Options(seed=seed, roles=roles, stance=stance))
    assert len(city.roles) == roles
    assert [*set_up_faults(city), *case_faults(city)] == []


def test_the_checks_notice_a_city_that_breaks_the_rules():
    city = a_city()
    assert any(set_up_faults(replace(city, hooks=city.hooks[1:])))
    assert any(case_faults(replace(city, case=replace(city.case, culprit="nobody"))))


def test_a_role_cast_twice_does_not_share_a_secret():
    first, second, _ = a_city(roles="mook, mook, fatale").roles
    assert first.role == second.role == "Mook"
    assert first.secret.haunt != second.secret.haunt


def test_a_name_and_pronouns_never_steer_the_truth():
    assert a_city(name="Nell Garrity", pronouns="they").case == a_city().case


@pytest.mark.parametrize(
    ("name", "short"),
    [("Nell Garrity", "Garrity"), ("Zoë van der Berg", "van der Berg"), ("Lefty", "Lefty")],
)
def test_the_lead_goes_by_their_surname(name, short):
    assert a_city(name=name).lead.short == short


def test_a_hook_that_the_player_asks_for_comes_in_a_version_that_suits_their_role():
    barred = {each.id for each in library().hooks if "gangster" in each.not_a}
    assert any(each.kind == "envy" for each in library().hooks if each.id in barred)
    for seed in range(20):
        city = a_city(seed=seed, role="gangster", hooks="envy, grudge")
        assert not barred & {hook.sheet for hook in city.hooks if hook.between[0] == city.lead.id}
