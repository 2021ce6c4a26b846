import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stage import a_city, a_game, said

from noirgen import Game, NoirgenError, load_game
from noirgen.export.journal import journal
from noirgen.play.bots import careful_bot, play_out
from noirgen.play.commands import COMMANDS
from noirgen.play.completion import completions
from noirgen.play.home import all_saves, find_save
from noirgen.play.sitting import Sitting
from noirgen.play.tips import Tips
from noirgen.prose.names import fill

WORDS = st.one_of(st.sampled_from([*COMMANDS, "show", "to", "talk", "{r1}", "#x#"]), st.text())
LINES = st.one_of(st.sampled_from("1123"), st.lists(WORDS, max_size=4).map(" ".join), st.text())


@settings(max_examples=60)
@given(st.sampled_from(["solve", "guilty"]), st.lists(LINES, min_size=20, max_size=60))
def test_any_line_gets_a_turn_and_a_refusal_changes_nothing(stance, lines):
    game = Game(a_city(stance=stance))
    for line in lines:
        before = (list(game.reel.frames), list(game.reel.notes), game.turn.choices)
        turn = game.send(line)
        assert turn.choices or turn.over
        if "refusal" in (each.kind for each in turn.lines):
            assert len(turn.lines) == 1
            assert (game.reel.frames, game.reel.notes, turn.choices) == before


def test_a_second_window_on_one_save_is_turned_away_until_the_first_has_closed(home):
    first = Sitting.begin(a_game(), home / "movie.json")
    with pytest.raises(NoirgenError, match="another window"):
        Sitting.resume(first.path)
    first.send("1")
    first.close()
    second = Sitting.resume(first.path)
    second.close()
    assert second.game.movie == first.game.movie
    assert os.listdir(home) == ["movie.json"]


def test_two_movies_with_one_title_get_a_save_each_and_are_found_by_it():
    sittings = [Sitting.begin(a_game(), None) for _ in range(2)]
    assert sorted(all_saves()) == sorted({each.path for each in sittings})
    assert len(all_saves()) == 2
    assert find_save(a_city().title.upper()) in all_saves()


def test_a_move_that_a_full_disk_cannot_hold_is_taken_back_and_can_be_made_again(home, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    sitting = Sitting.begin(a_game(), home / "movie.json")
    before = sitting.game.movie
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full_disk)
        assert "No space left" in said(sitting.send("1"))
    assert sitting.game.movie == load_game(sitting.path).movie == before
    assert sitting.send("1") == a_game().send("1")
    assert load_game(sitting.path).movie == sitting.game.movie != before


def test_each_rule_is_taught_once_and_not_again_in_the_next_movie():
    def tips_in_a_movie():
        tips, turns = Tips(), (turn for turn, _ in play_out(Game(a_city()), careful_bot))
        return [each.text for t in turns for each in tips.added_to(t).lines[len(t.lines) :]]

    first = tips_in_a_movie()
    assert len(first) == len(set(first)) > 10
    assert tips_in_a_movie() == []


def test_completion_offers_commands_choices_and_the_names_that_have_been_heard():
    game = a_game()
    name = game.movie.city.characters[game.movie.city.suspects[0]].short
    assert completions(game, "und") == ["undo"]
    assert completions(game, "lea") == ["leave"]
    assert f"talk to {name}" in completions(game, f"talk to {name[:2]}")


def test_a_journal_has_the_notes_and_no_spoiler_and_the_rolls_only_if_asked():
    game = a_game(seed="unguessable")
    game.send("1")
    game.send("note <b>the porter</b>")
    bare, full = (
        [block.text for block in journal(game.movie.city, game.reel, rolls)]
        for rolls in (False, True)
    )
    assert "<b>the porter</b>" in bare
    assert ["Check It Out" in " ".join(each) for each in (bare, full)] == [False, True]
    city = game.movie.city
    unfound = [fill(clue.text, city) for clue in city.case.clues if clue.id not in game.movie.found]
    assert not [each for each in (*unfound, "unguessable") if each in " ".join(full)]
