from collections import Counter
from dataclasses import replace

from stage import a_take, do, visit

from noirgen.director import drama
from noirgen.director.casting import cast
from noirgen.model.beats import Beat
from noirgen.rules.take import Take


def first_draws(temperament, **state):
    """The beat that a Director of this temperament reaches for, in each of many Scenes."""
    movie = a_take(**state).movie
    lead, director, *others = movie.city.roles
    roles = (lead, replace(director, temperament=temperament), *others)
    movie = replace(movie, city=replace(movie.city, roles=roles), lead_scenes=3)
    scenes = (replace(movie.scene, number=number) for number in range(150))
    return [drama._drawn(Take(replace(movie, scene=scene)))[0] for scene in scenes]


def test_a_directors_temperament_shows():
    brutal, wistful = (Counter(b.action for b in first_draws((a,))) for a in ("harm", "flashback"))
    assert brutal["harm"] > 1.5 * wistful["harm"]
    assert wistful["flashback"] > 1.5 * brutal["flashback"]


def test_the_director_rests_after_a_peak():
    rising, resting = (sum(b.tension for b in first_draws((), tension=t)) for t in (2, 3))
    assert resting < 0.9 * rising


def test_the_director_and_the_dead_are_never_cast():
    untied = replace(a_take().city, hooks=())
    take = a_take(city=untied, bonds={"r2": 2, "r3": 2}, gone={"r3": "dead"})
    assert take.movie.scene.director == "r2"
    assert cast(take, Beat(text="{friend} came.")) is None
    assert cast(visit(take, "l1"), Beat(text="{friend} came.")).text == "{r2} came."


def test_a_broken_hook_does_the_lead_no_favors():
    take, favor = visit(a_take(), "l1"), Beat(text="{a} pays.", effects=("bond {a} +1",))
    do(take, "sever {r3}")
    assert cast(take, favor, {"a": "r3"}) is None


def test_what_is_concealable_cannot_be_put_at_stake():
    frisk, knife = Beat(text="He took my {belonging}."), a_take().city.lead.belongings[0]
    open_to_view, hidden = replace(knife, tags=()), replace(knife, tags=("concealable",))
    assert cast(a_take(belongings=(open_to_view,)), frisk).text == f"He took my {knife.name}."
    assert cast(a_take(belongings=(hidden,)), frisk) is None
