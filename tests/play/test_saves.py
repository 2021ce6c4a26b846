import json
import os
from pathlib import Path
from random import Random

import pytest
from stage import a_game

from noirgen import NoirgenError, Options, generate_city, load_game, save_game
from noirgen.play.bots import careful_bot, play_out, random_bot
from noirgen.play.evening import a_new_evening, family, recent_schemes
from noirgen.play.home import saves_folder
from noirgen.play.saves import SaveFile
from noirgen.prep.sources import Sources


@pytest.mark.parametrize("stance", ["solve", "collect", "guilty"])
def test_a_save_loads_as_the_movie_it_was_made_from(stance, home):
    game, rng, file = a_game(stance=stance), Random(1), SaveFile(home / "movie.json")
    while not game.turn.over:
        game.send(random_bot(game.turn, rng).key)
        file.write(game)
    assert load_game(file.path).reel.frames == game.reel.frames


def test_a_resumed_movie_goes_on_word_for_word_and_can_be_undone_to_the_start(home):
    game = a_game()
    for _ in range(12):
        game.send("1")
    save_game(game, home / "movie.json")
    resumed = load_game(home / "movie.json")
    assert [resumed.send("1") for _ in range(12)] == [game.send("1") for _ in range(12)]
    while resumed.send("undo").lines[0].kind != "refusal":
        pass
    assert resumed.movie == game.reel.frames[0].movie


def test_the_truth_is_not_readable_at_a_glance(home):
    save_game(a_game(), home / "movie.json")
    assert "culprit" not in (home / "movie.json").read_text()


def test_a_save_in_format_1_plays_to_its_end():
    game = load_game(Path(__file__).with_name("format-1.json"))
    assert [turn.over for turn, _ in play_out(game, careful_bot)][-1]


@pytest.mark.parametrize(
    ("damage", "advice"),
    [
        (lambda text: text[:200], "damaged"),
        (lambda text: text.replace('"sealed": "', '"sealed": "AAAA'), "damaged"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "later noirgen"),
        (lambda text: text.replace('"moves": ', '"moves": 1'), "damaged"),
        (lambda text: "[]", "not a saved Movie"),
    ],
)
def test_a_bad_save_is_explained_and_left_alone(damage, advice, home):
    path = home / "movie.json"
    save_game(a_game(), path)
    path.write_text(damaged := damage(path.read_text()))
    with pytest.raises(NoirgenError, match=advice):
        load_game(path)
    assert path.read_text() == damaged


def test_a_save_that_an_editor_has_touched_still_opens(home):
    path, game = home / "movie.json", a_game()
    save_game(game, path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert load_game(path).movie == game.movie


def test_a_failed_write_leaves_the_old_save_whole(home, monkeypatch):
    path, game = home / "movie.json", a_game()
    save_game(game, path)
    before = json.loads(path.read_text())

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    game.send("1")
    with pytest.raises(NoirgenError, match="No space left"):
        save_game(game, path)
    assert [json.loads(each.read_text()) for each in home.iterdir()] == [before]


def test_a_new_evening_avoids_the_schemes_of_the_last_few():
    games = [a_game(seed=seed) for seed in range(3)]
    for number, game in enumerate(games):
        save_game(game, saves_folder() / f"{number}.json")
    recent = recent_schemes()
    assert recent == {family(game.movie.city.case.scheme) for game in games}
    tonight = (generate_city(a_new_evening(Options(), Sources())) for _ in range(15))
    assert not recent & {family(city.case.scheme) for city in tonight}
