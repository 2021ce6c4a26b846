from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stage import a_game, said

from noirgen.play.bots import random_bot
from noirgen.play.careful import careful_bot
from noirgen.play.parser import Refusal, read_choice, read_command
from noirgen.play.view import Offered
from noirgen.rules.movie import Settings

MENU = [
    Offered("1", "Question Price", "talk", "p2", "", (), "Lucian Price", "Lucian Price"),
    Offered(
        "2", "Ask Okada whether Ashby had a key", "talk", "p3", "Talk It Out +1", (), "Mae Okada"
    ),
    Offered("3", "Search Price's things", "check", "p2", "Check It Out +2", ()),
    Offered("4", "Confront Ashby with a Clue", "confront", "r2", "", ()),
    Offered("5", "Leave", "go", None, "", ()),
]


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("2", 2),
        ("3.", 3),
        ("talk to price", 1),
        ("TALK TO PRCIE", 1),
        ("ask oka", 2),
        ("search the desk", 3),
        ("serch", 3),
        ("confront ashby", 4),
        ("talk to lucian", 1),
        ("ask about the key", 2),
        ("leave", 5),
        ("go", 5),
    ],
)
def test_a_choice_can_be_typed_in_plain_words(line, key):
    assert read_choice(line, MENU) == key - 1


@pytest.mark.parametrize(
    ("line", "advice"),
    [("9", "1 to 5"), ("talk", "choice 1 or 2"), ("price", "choice 1 or 3"), ("dance", "or help"),
     ("talk to ashby", "or help"), ("", "or help")],
)  # fmt: skip
def test_a_line_that_could_mean_anything_is_refused_with_advice(line, advice):
    with pytest.raises(Refusal, match=advice):
        read_choice(line, MENU)


@pytest.mark.parametrize(
    ("line", "name"),
    [("?", "help"), ("Notes", "notebook"), ("notebok", "notebook"), ("i", "sheet")],
)
def test_commands_take_short_forms_and_typos(line, name):
    assert read_command(line).name == name


@given(
    st.lists(
        st.text(max_size=30) | st.sampled_from(["1", "2", "undo", "do it", "say {r9}", "ask #x#"]),
        max_size=12,
    )
)
def test_no_line_crashes_a_movie_and_a_refusal_changes_nothing(lines):
    game = a_game()
    for line in lines:
        before = game.movie
        kinds = [each.kind for each in game.send(line).lines]
        assert "refusal" not in kinds or (kinds == ["refusal"] and game.movie == before)


@pytest.mark.parametrize(
    "line", ["help", "look", "questions", "notebook", "notebook hours", "cast", "sheet", "hint"]
)
@pytest.mark.parametrize("stance", ["solve", "guilty"])
def test_a_page_costs_no_move_at_any_point(line, stance):
    game, rng = a_game(stance=stance), Random(1)
    while not game.turn.over:
        before = game.movie
        assert {each.kind for each in game.send(line).lines} == {"note"}
        assert game.movie is before
        game.send(random_bot(game.turn, rng).key)


def test_undo_does_not_reroll_and_notes_survive_it():
    game = a_game()
    first = game.send("1")
    game.send("note the {porter} is #lying#")
    game.send("undo")
    assert game.send("1") == first
    assert "the {porter} is #lying#" in said(game.send("notebook"))


def test_hints_come_in_three_steps():
    game = a_game()
    hints = [said(game.send("hint")) for _ in range(4)]
    assert len(set(hints)) == 3
    assert hints[2] == hints[3]


def test_own_dice_are_asked_for_and_used():
    game = a_game(Settings(own_dice=True))
    assert "Roll two dice" in game.send("1").asking
    assert game.send("7 1").lines[0].kind == "refusal"
    assert "6 + 5" in said(game.send("6, 5"))


def test_do_quotes_the_player_asks_how_and_spends_a_move():
    game = a_game()
    moves = game.movie.scene.moves
    turn = game.send("do climb the [fire] escape")
    assert "climb the [fire] escape" in said(turn)
    assert [choice.kind for choice in turn.choices] == ["check", "talk", "fight"]
    assert game.send("1").lines[0].kind == "roll"
    assert game.movie.scene.moves < moves


def test_show_a_clue_to_someone_by_a_word_of_it():
    game, rng = a_game(), Random(1)
    city = game.movie.city
    while (choice := careful_bot(game.turn, rng)).kind != "confront":
        game.send(choice.key)
    thing = city.case.clue_on("break", choice.target).thing
    game.send(f"show {thing} to {city.characters[choice.target].short[:4]}")
    assert choice.target in game.movie.cracked
