from dataclasses import replace
from random import Random

import pytest
from stage import a_city, a_game, said

from noirgen import Game
from noirgen.director.oracle import ODDS, yes_or_no


@pytest.mark.parametrize(("odds", "rate"), list(zip(ODDS, (0.1, 0.3, 0.5, 0.7, 0.9), strict=True)))
def test_the_oracle_keeps_to_its_odds(odds, rate):
    rng = Random(odds)
    yeses = sum(yes_or_no(odds, rng)[0].startswith("yes") for _ in range(10_000))
    assert yeses / 10_000 == pytest.approx(rate, abs=0.015)


def test_odds_typed_in_play_are_used():
    game = a_game()
    likely = [said(game.send(f"ask very likely is door {n} locked?")) for n in range(40)]
    unlikely = [said(game.send(f"ask is window {n} open? very-unlikely")) for n in range(40)]
    assert (
        sum(a.startswith("Yes") for a in likely)
        > 30
        > 10
        > sum(a.startswith("Yes") for a in unlikely)
    )


def test_an_answer_stands_whatever_the_odds_the_wording_or_an_undo():
    game = a_game()
    game.send("1")
    yes = said(game.send("ask very likely Is the back door locked?")).startswith("Yes")
    game.send("undo")
    assert ("Yes" in said(game.send("ask very unlikely is back door locked"))) == yes
    assert ("Yes" in said(game.send("ask is the back door not locked?"))) != yes


def test_asking_does_not_change_the_next_roll():
    def dice(game):
        return next(line.text for line in game.send("1").lines if line.kind == "roll").split()[3:6]

    asked = a_game()
    asked.send("ask what is on the radio?")
    assert dice(asked) == dice(a_game())


def test_the_answers_are_the_same_whoever_is_guilty():
    city = a_city()
    names = [city.characters[who].short for who in city.suspects]
    forms = (
        "did {} do it?",
        "is {} lying?",
        "where was {}?",
        "is {} tall?",
        "could {} have a key?",
    )
    asked = [f"ask {form.format(name)}" for form in forms for name in names] + [
        "ask who is the killer?"
    ]

    def answers(culprit):
        game = Game(replace(city, case=replace(city.case, culprit=culprit)))
        return [said(game.send(question)) for question in asked]

    first = answers(city.suspects[0])
    assert all(answers(who) == first for who in city.suspects)
    assert all("for you to find out" in answer for answer in first[: 3 * len(names)])


def test_what_the_lead_knows_is_answered_from_the_notebook():
    game = a_game()
    while not game.movie.heard:
        game.send("leave" if game.turn.choices[-1].text == "Leave" else "1")
    name = game.movie.city.characters[game.movie.heard[0]].short
    assert said(game.send(f"ask what motive did {name} have?")).startswith("You know this much.")


def test_the_oracle_does_not_roll_for_what_the_story_has_said():
    game = a_game()
    cop = game.movie.city.characters[game.movie.city.parts["cop"]]
    assert cop.trade in said(game.send(f"ask is {cop.short} a dentist?"))
    sentence = game.reel.frames[0].lines[0].text.split(". ")[0]
    assert sentence in said(
        game.send(f"ask is it so that {sentence}?".replace("is it so that", "was"))
    )
    assert game.movie.oracle == {}


@pytest.mark.parametrize("question", ["who ate the supper?", "was it an inside job?"])
def test_the_past_is_not_the_oracles_to_invent(question):
    assert "the case itself" in said(a_game().send(f"ask {question}"))
