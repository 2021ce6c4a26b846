import pytest
from invariants import movie_faults
from watching import watch

from noirgen import Options
from noirgen.rules.events import SceneBegan, ThreadMoved
from noirgen.rules.movie import Settings

STANCES = ("solve", "clear", "shield", "collect", "guilty")


@pytest.mark.parametrize("stance", STANCES)
@pytest.mark.parametrize("roles", range(3, 8))
def test_a_movie_played_at_random_ends_properly(roles, stance):
    for seed in range(4):
        watched = watch(
            "random", Options(seed=f"{stance} {roles} {seed}", roles=roles, stance=stance)
        )
        assert list(movie_faults(watched)) == []
        moves = [event.to for event in watched.of(ThreadMoved)]
        assert moves.count("planted") * 2 == len(moves)


def test_care_pays():
    def wins(bot):
        return sum(
            watch(bot, Options(seed=n, stance="solve")).movie.ending.proved for n in range(20)
        )

    assert wins("careful") >= 17 > 6 >= wins("wandering")


def test_a_third_act_gives_every_role_the_chair_and_brings_no_new_inquiry():
    watched = watch("random", Options(seed=1, stance="solve"), Settings(acts=3))
    chairs = {scene.director for scene in watched.of(SceneBegan) if scene.act == 3}
    assert chairs - {None} == {role.id for role in watched.city.roles}
    third = [choice for turn in watched.turns if turn.act == 3 for choice in turn.choices]
    assert not any(aim in ("need", "break") for choice in third for aim, _ in choice.seeks)


def test_what_the_player_sets_up_in_the_chair_is_paid_within_three_scenes():
    waits = []
    for seed in range(15):
        for state in watch("random", Options(seed=seed)).states:
            waits += [state.scene.number - t.planted for t in state.threads if t.urgent]
    assert 0 < max(waits) <= 3
