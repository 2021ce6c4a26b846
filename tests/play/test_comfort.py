from random import Random

import pytest
from stage import a_city, a_game, said

from noirgen import Game
from noirgen.model.topics import TOPICS, unavoidable
from noirgen.play.bots import play_out, random_bot


def topics_read(game):
    for _ in play_out(game, random_bot):
        pass
    return {topic for frame in game.reel.frames for topic in frame.topics}


@pytest.mark.parametrize("stance", ["solve", "collect", "guilty"])
def test_avoided_topics_are_in_neither_the_city_nor_the_movie(stance):
    assert set().union(*(topics_read(Game(a_city(seed=n, stance=stance))) for n in range(4)))
    for seed in range(4):
        game = Game(a_city(seed=seed, stance=stance, avoid=", ".join(TOPICS)))
        assert unavoidable(game.movie.city) == topics_read(game) == set()
        assert not any(
            "looks away for a moment" in line.text for f in game.reel.frames for line in f.lines
        )


def played_up_to_a_topic():
    for seed in range(20):
        game, rng = a_game(seed=seed), Random(seed)
        while not game.turn.over:
            before = game.turn.choices
            game.send(random_bot(game.turn, rng).key)
            if game.reel.frames[-1].topics:
                return game, before
    raise AssertionError("no topic came up")


def test_cut_takes_back_a_topic_and_keeps_it_out():
    game, before = played_up_to_a_topic()
    topics, read = set(game.reel.frames[-1].topics), len(game.reel.frames) - 1
    assert "avoids" in said(game.send("cut"))
    assert game.turn.choices == before
    topics_read(game)
    assert not topics & {topic for frame in game.reel.frames[read:] for topic in frame.topics}


def test_cut_brings_another_beat_in_place_of_the_last():
    game = a_game()
    first = said(game.send("leave"))
    game.send("cut")
    assert said(game.send("leave")) != first
