from dataclasses import replace

import pytest
from table_top import HEADS, TAILS, a_city, offered, pick, play_until, rig

from noirgen.play.bots import reckless_bot

COIN = {"game": "coins-hard-edge"}
SEARCH = "Go over the scene"


def test_the_archetype_is_picked_or_left_to_chance():
    assert a_city(role="INGENUE", **COIN).lead.title == "Ingénue"
    assert len({a_city(seed=seed, **COIN).lead.part for seed in range(16)}) == 4


def test_the_partner_is_never_a_suspect():
    cities = [a_city(seed=seed, **COIN) for seed in range(16)]
    assert not any(city.parts["partner"] in city.suspects for city in cities)


def test_a_check_succeeds_on_heads():
    game = play_until(SEARCH, **COIN)
    assert "Check: heads" in pick(game, SEARCH, HEADS)
    assert game.movie.found


def test_an_assist_that_passes_gives_the_one_reflip_of_the_event():
    game = play_until(SEARCH, role="gumshoe", **COIN)
    pick(game, SEARCH, TAILS)
    pick(game, "Assist", HEADS, TAILS)
    assert "Play it Again" not in offered(game)
    assert not game.movie.found


@pytest.mark.parametrize(("role", "may"), [("gumshoe", True), ("tough guy", False)])
def test_play_it_again_is_for_the_specialty_alone(role, may):
    game = play_until(SEARCH, role=role, **COIN)
    pick(game, SEARCH, TAILS)
    pick(game, "Assist", TAILS)
    assert ("Play it Again" in offered(game)) == may


def test_play_it_again_is_used_up_by_level():
    game = play_until(SEARCH, role="gumshoe", **COIN)
    pick(game, SEARCH, TAILS)
    pick(game, "Assist", TAILS)
    pick(game, "Play it Again", HEADS)
    assert game.movie.found
    assert "0 more in this story" in game.send("sheet").lines[0].text


@pytest.mark.parametrize(
    ("marks", "mine", "result", "learns"),
    [
        (TAILS, HEADS, "It works", True),
        (HEADS, HEADS, "half works", True),
        (HEADS, TAILS, "sees through", False),
        (TAILS, TAILS, "Nothing comes of it", False),
    ],
)
def test_a_grift_is_read_from_both_coins(marks, mine, result, learns):
    game = play_until("had against", role="gumshoe", **COIN)
    rig(game, severed=(game.movie.city.parts["partner"],))
    rig(game, delayed=())
    known = game.movie.found
    assert result in pick(game, "had against", marks, mine)
    assert (game.movie.found != known) == learns
    assert bool(game.movie.delayed) == (result == "sees through")


def a_fight():
    game = play_until("Combat", reckless_bot, role="gumshoe", **COIN)
    rig(game, severed=(game.movie.city.parts["partner"],))
    pick(game, "Combat")
    return game


def test_in_combat_a_right_call_hits_and_the_foes_wrong_call_is_out():
    assert "calls it wrong, and is out" in pick(a_fight(), "Tails", TAILS, TAILS)


@pytest.mark.parametrize(("face", "result"), [(HEADS, "stay up"), (TAILS, "You are out")])
def test_whoever_is_hit_calls_a_flip_to_stay_up_and_nobody_dies(face, result):
    game = a_fight()
    pick(game, "Heads", TAILS, HEADS)
    assert result in pick(game, "Heads", face)
    assert not game.movie.mortal


@pytest.mark.parametrize(("faces", "raised"), [((HEADS, HEADS), True), ((HEADS, TAILS), False)])
def test_a_level_is_gained_on_all_heads(faces, raised):
    game = play_until("Let your secret come out", **COIN)
    lead, *rest = game.movie.city.roles
    rig(game, city=replace(game.movie.city, roles=(replace(lead, level=2), *rest)))
    pick(game, "Let your secret come out", *faces)
    assert ("levelled" in game.movie.marks) == raised
