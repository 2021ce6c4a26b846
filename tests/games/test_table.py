import pytest
from table_top import a_city, play_until, played, scenes, told

from noirgen import Game, OptionError
from noirgen.prose.names import fill


def test_players_name_their_roles_and_the_program_fills_the_other_chairs():
    city = a_city(seats="Mook:Lefty:she, Reporter:Ida Voss")
    assert [city.characters[who].name for who in city.players] == ["Lefty", "Ida Voss"]
    assert len(city.roles) == 4
    assert not set(city.players) & set(city.suspects)


@pytest.mark.parametrize("seats", [2, 6])
def test_the_chair_goes_round_and_everyone_leads_but_never_while_directing(seats):
    game, turns = played(seats=seats)
    city = game.movie.city
    assert {s.director for s in scenes(turns) if s.act == 1} == {role.id for role in city.roles}
    assert {turn.lead for turn in turns} == set(city.players)
    assert not any(turn.director in turn.present for turn in turns)
    assert told(turns).count("The closing shot of") == seats


def test_a_player_in_the_chair_picks_the_director_action():
    game = play_until("Harm", seats=4)
    assert game.turn.asking == fill(
        f"{{{game.turn.director}}} directs. Which Action?", game.movie.city
    )


def test_each_player_keeps_their_own_belongings():
    game, _ = played(seats=3)
    first = next(frame.movie for frame in game.reel.frames if frame.movie.lead == "r2")
    assert set(first.belongings) == {b for b in first.city.lead.belongings if not b.place}


def test_a_secret_is_shown_only_on_request_and_kept_out_of_the_story():
    game = Game(a_city(seats="Mook:Lefty:she, Reporter:Ida Voss"))
    secret = fill(game.movie.city.lead.secret.text, game.movie.city)
    for line in ("sheet", "secret", "secret lefty", "secret voss show"):
        assert secret not in told([game.send(line)])
    shown = game.send("secret Lefty show")
    assert shown.private
    assert secret in told([shown])
    assert not any(secret in line.text for frame in game.reel.frames for line in frame.lines)


@pytest.mark.parametrize("seats", ["1", "7", "", "2.5"])
def test_a_table_seats_two_to_six(seats):
    with pytest.raises(OptionError, match="2 to 6"):
        a_city(seats=seats)
