import pytest
from table_top import a_city, offered, pick, play_until, played, rig, scenes, told

from noirgen import Game, OptionError, city_json
from noirgen.play.bots import careful_bot
from noirgen.rules.movie import Settings

NERVES = {"game": "nerves-of-steel"}


def test_scenes_go_clockwise_from_nerves_and_resume_after_a_club():
    game, turns = played(**NERVES)
    parts, setters = game.movie.city.parts, [scene.director for scene in scenes(turns)][:8]
    order = [parts["nerves"], parts["silver"], parts["golden"], "shadows"] * 2
    assert any(setters[:n] + setters[n + 1 :] == order[:7] for n in range(8))
    assert "sets this Scene out of turn" in told(turns)


def test_nerves_is_in_every_scene_and_the_others_spend_all_their_cards():
    game, turns = played(**NERVES)
    assert all(game.movie.lead in turn.present for turn in turns)
    assert (told(turns).count("A diamond"), told(turns).count("A club")) == (3, 3)
    assert "The Golden Dreams turns a heart face down" in told(turns)


def test_a_conflict_goes_by_the_thumb_and_a_search_is_no_conflict():
    assert "gives it a thumb" in pick(play_until("a conflict", **NERVES), "a conflict")
    game = play_until("Go over the scene", **NERVES)
    assert "thumb" not in pick(game, "Go over the scene")
    assert game.movie.found


def test_with_a_heart_face_up_the_only_way_not_to_help_is_to_flip_it():
    game = play_until("Refuse, and turn your heart", **NERVES)
    assert len(offered(game)) == 2
    assert "face down for good" in pick(game, "Refuse")


def test_once_the_heart_is_down_the_silver_tongue_decides():
    for seed in range(30):
        game = play_until("Lay down nothing", seed=seed, **NERVES)
        if game.movie.accused == game.movie.city.parts["silver"]:
            break
    for _ in range(3):
        pick(game, "Lay down nothing")
    assert "decides it, and not for you" in pick(game, "Press")


def test_a_spade_on_a_suspect_shows_what_the_case_has_settled():
    game = play_until("and know whether", **NERVES)
    who = next(c.target for c in game.turn.choices if "and know whether" in c.text)
    pick(game, "and know whether")
    assert game.movie.city.case.clue_on("means", who).id in game.movie.found


def test_a_spade_on_anyone_else_makes_the_reading_true_and_there_are_three():
    game = play_until("is on your side", **NERVES)
    pick(game, "is on your side")
    assert game.movie.allies
    game = play_until("Go over the scene", **NERVES)
    rig(game, tracks={"spades": 3})
    pick(game, "Go over the scene")
    assert not any("Read " in text for text in offered(game))


def test_a_henchman_tells_nothing():
    for seed in range(9):
        game, _ = played(careful_bot, seed=seed, **NERVES)
        for frame in game.reel.frames:
            bought = {mark.split()[1] for mark in frame.movie.marks if mark.startswith("henchman")}
            assert not bought & {c.target for c in frame.movie.choices if c.kind == "talk"}
        if bought:
            return
    raise AssertionError("nobody was bought")


def test_the_code_cuts_swearing_and_rewind_takes_back_a_move():
    game = play_until("Go over the scene", **NERVES)
    before = game.movie
    assert "Hays Code" in game.send("say Damn this town").lines[0].text
    pick(game, "Go over the scene")
    game.send("rewind")
    assert game.movie.found == before.found
    assert {"drugs", "torture"} <= set(game.movie.settings.avoid)


def test_by_default_every_crime_is_punished_and_there_are_no_dice():
    assert Game(a_city(**NERVES)).movie.settings.ending == "punished"
    assert Game(a_city(**NERVES), Settings(ending="solved")).movie.settings.ending == "solved"
    assert city_json(a_city(**NERVES))["roles"][0]["motivations"] is None
    with pytest.raises(OptionError, match="no dice"):
        Game(a_city(**NERVES), Settings(own_dice=True))
