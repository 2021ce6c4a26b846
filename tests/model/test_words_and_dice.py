import pytest
from hypothesis import given
from hypothesis import strategies as st

from noirgen.model.dice import Roll
from noirgen.model.effects import Effect, parse_effect
from noirgen.model.slots import bind_text, literal, slots_in, unsealed
from noirgen.model.typed import plain
from noirgen.model.verbs import plural


@pytest.mark.parametrize(
    ("dice", "modifier", "tier"),
    [((5, 5), 0, "strong"), ((4, 5), 0, "weak"), ((3, 3), 1, "weak"), ((4, 4), -2, "miss")],
)
def test_ten_is_a_hit_and_six_is_a_miss(dice, modifier, tier):
    assert Roll(dice, modifier).tier == tier


def test_a_roll_shows_its_sum():
    assert str(Roll((4, 2), -1)) == "4 + 2 - 1 = 5"


def test_a_part_keeps_its_form_when_it_is_cast():
    assert bind_text("{who.they} owed {other}.", {"who": "r2"}) == "{r2.they} owed {other}."


def test_words_that_open_a_sentence_get_a_capital_and_a_fragment_does_not():
    assert bind_text("{thing} lay there.", {"thing": "a key"}) == "A key lay there."
    assert bind_text("{thing}, in a drawer", {"thing": "a key"}) == "a key, in a drawer"


@given(st.text(alphabet='{}#[]/"\\ab r1.', min_size=1).map(plain))
def test_a_users_words_are_never_read_as_slots(words):
    text = bind_text("{words}", {"words": literal(words)})
    assert not slots_in(text)
    assert unsealed(text) == words


@pytest.mark.parametrize(
    ("she", "they"),
    [
        ("was", "were"),
        ("hasn't", "haven't"),
        ("tries", "try"),
        ("watches", "watch"),
        ("dies", "die"),
        ("goes", "go"),
        ("said", "said"),
        ("can't", "can't"),
    ],
)
def test_verbs_agree_with_they(she, they):
    assert plural(she) == they


def test_an_effect_is_read_into_its_parts():
    assert parse_effect("bond {r2} -1") == Effect("bond", "r2", amount=-1)


def test_a_misspelt_effect_gets_the_nearest_one():
    with pytest.raises(ValueError, match='Did you mean "harm"'):
        parse_effect("hram {lead} 1")
