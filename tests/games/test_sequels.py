from dataclasses import replace

import pytest
from table_top import a_city, played, told

from noirgen import Game, OptionError
from noirgen.model.topics import TOPICS, unavoidable
from noirgen.play.bots import careful_bot, play_out
from noirgen.prep.sequel import sequel
from noirgen.prep.sources import Sources
from noirgen.rules.movie import Question, Settings


def after(**changes):
    """A Movie that ended quietly but for these changes, and the City of its sequel."""
    quiet = {"gone": {}, "accused": None, "injury": {}, "severed": (), "questions": ()}
    movie = replace(played(stance="solve")[0].movie, **quiet | changes)
    return movie, follow(movie)


def follow(movie):
    return sequel(movie, Sources().library_of(movie.city))


def picks(city, role):
    own = (h for h in city.hooks if h.between[0] == role.id and not h.answer)
    return sum(all(map(city.role, hook.between)) for hook in own)


def test_it_is_a_new_crime_with_the_same_people():
    movie, city = after()
    assert [role.name for role in city.roles] == [role.name for role in movie.city.roles]
    assert city.locations[1:] == movie.city.locations[1:]
    assert city.crime.text != movie.city.crime.text


def test_roles_have_three_actions_and_hooks_from_the_second_movie_and_four_from_the_fourth():
    movie, city = after()
    for expected in (3, 3, 4):
        assert {(len(r.actions), picks(city, r)) for r in city.roles} == {(expected, expected)}
        city = follow(replace(movie, city=city))


def test_scars_broken_hooks_and_debts_are_kept():
    who = next(
        r.id for r in a_city(stance="solve").roles[1:] if a_city(stance="solve").hook_with(r.id)
    )
    _, city = after(lasting=1, severed=(who,), bonds={who: -3})
    game = Game(city)
    assert (game.movie.injury[city.lead.id], game.movie.bond(who)) == (1, -3)
    list(play_out(game, careful_bot))
    assert "debt called" in game.movie.marks


def test_the_dead_stay_dead_and_their_hooks_go_with_them():
    movie, city = after(gone={"r3": "dead"})
    dead = movie.city.characters["r3"].name
    assert dead not in {each.name for each in city.characters.values()}
    assert dead in told([Game(city).turn])
    assert not {hook for hook in movie.city.hooks if "r3" in hook.between and hook.sheet} & set(
        city.hooks
    )


def test_a_lead_who_died_is_followed_by_a_newcomer():
    movie, city = after(injury={"r1": 4})
    assert city.lead.name != movie.city.lead.name
    assert movie.city.lead.name in told([Game(city).turn])


def test_the_question_left_open_comes_back_and_is_answered():
    movie, city = after(questions=(Question("central", "Who did it?"),))
    turns = [turn for turn, _ in play_out(Game(city), careful_bot)]
    answers = [line.text for turn in turns for line in turn.lines if line.kind == "answer"]
    culprit = movie.city.characters[movie.city.case.culprit].name
    assert f"{turns[0].questions[0].text} {culprit}." in answers


def test_a_topic_that_was_cut_stays_out_and_never_stops_a_sequel():
    _, city = after(settings=Settings(avoid=TOPICS))
    assert Game(city).movie.settings.avoid == TOPICS
    assert not any(unavoidable(role.goal) for role in city.roles)


def test_a_level_carries_to_the_next_story():
    movie = played(game="coin")[0].movie
    assert follow(replace(movie, marks=("levelled",))).lead.level == 2


def test_an_unfinished_movie_has_no_sequel():
    with pytest.raises(OptionError, match="not over"):
        follow(Game(a_city()).movie)
