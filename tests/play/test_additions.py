from dataclasses import replace
from random import Random

import pytest
from invariants import case_faults
from stage import a_game, said

from noirgen import load_game, save_game
from noirgen.play.bots import random_bot

WORDS = 'Zed {r9} #1# [owes] "me" // still'


def add(game, line, ill=False):
    choices = game.turn.choices
    game.send(line)
    while game.movie.held:
        game.send("2" if ill else "1")
    assert game.turn.choices == choices


def comes_back(game, words, seed):
    rng, scene = Random(seed), game.turn.scene
    while game.turn.scene <= scene + 3 and not game.turn.over:
        lines = game.send(random_bot(game.turn, rng).key).lines
        if any(words in line.text and line.scene <= scene + 3 for line in lines):
            return True
    return False


@pytest.mark.parametrize("verb", ["say", "fact", "introduce", "hook", "thread"])
@pytest.mark.parametrize("seed", range(4))
def test_an_addition_survives_a_save_comes_back_and_leaves_the_case_provable(verb, seed, home):
    game, rng = a_game(seed=seed), Random(seed)
    while game.turn.scene <= seed * 2:
        game.send(random_bot(game.turn, rng).key)
    case = game.movie.city.case
    add(game, f"{verb} {WORDS}", ill=seed % 2)
    save_game(game, home / "movie.json")
    game = load_game(home / "movie.json")
    assert comes_back(game, WORDS, seed)
    assert game.movie.city.case == case
    assert list(case_faults(game.movie.city)) == []


def test_an_addition_does_not_reroll_the_dice():
    game = a_game()
    add(game, "say it was cold")
    assert game.send("1").lines[0] == a_game().send("1").lines[0]


def test_a_fact_and_a_person_join_the_city():
    game = a_game()
    add(game, "fact the stairs lead to the roof")
    add(game, "introduce Mae Dunn, a night nurse")
    assert "The stairs lead to the roof. (+1 to Check It Out here)" in said(game.send("look"))
    assert "Mae Dunn (she), a night nurse." in said(game.send("cast"))


def test_a_question_is_posed_from_the_chair_and_answered():
    game = a_game()
    assert game.send("pose who sent it?").lines[0].kind == "refusal"
    while not game.movie.scene.cutaway:
        game.send("1")
    add(game, "pose who sent the lilies?")
    assert comes_back(game, "Who sent the lilies?", 1)


def test_the_player_may_write_the_closing_shot():
    game = a_game()
    while "closing shot" not in game.turn.asking:
        game.send("1")
    assert [(line.kind, line.text) for line in game.send("say it rained").lines] == [
        ("narration", "It rained.")
    ]
    assert game.send("thread too late").lines[0].kind == "refusal"


def test_a_dying_lead_can_still_introduce_a_friend():
    game = a_game()
    game.reel.amend(replace(game.movie, injury={game.movie.lead: 4}))
    for line in ("introduce Doc Finch, a surgeon", "1", "1"):
        game.send(line)
    assert game.movie.city.people[-1].added
    assert game.movie.threads[0].urgent
