import pytest
from games import KINDS, faults
from stage import MISS, STRONG, WEAK
from table_top import a_city, in_its_words, pick, play_until, played, rig, scenes, told

from noirgen import OptionError, city_json
from noirgen.content.library import library
from noirgen.export.dossier import Edition
from noirgen.export.html import dossier_html
from noirgen.games.narwhal import water
from noirgen.model.effects import parse_effect
from noirgen.play.bots import random_bot
from noirgen.rules import effects, rolls, stage
from noirgen.rules.take import Take

BOAT, PROM = {"featurette": "narwhal"}, {"featurette": "prom"}


@pytest.mark.parametrize("kind", KINDS)
def test_each_ends_saves_resumes_exports_and_keeps_to_itself(kind):
    assert faults((kind, 1)) == []


def test_the_featurettes_have_twenty_five_roles():
    games = ("narwhal", "prom", "retro-heroes", "star-noir", "cthulhu")
    assert sum(len(library("1950s", (), game).featured.roles) for game in games) == 25


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        (BOAT | {"era": "1920s"}, "set in one of these"),
        (BOAT | {"role": "private eye"}, "list roles --featurette narwhal"),
        ({"featurette": "star", "hooks": "couple, deathwish"}, "Star Noir has no"),
        (PROM | {"roles": 3}, "from 5 to 6"),
        (PROM | {"game": "nerves"}, "is for Noir World"),
        ({"featurette": "star noir", "era": "today"}, "not for Star Noir"),
        ({"featurette": "retro", "role": "masked driver", "actions": "1, 2"}, "cannot have both"),
    ],
)
def test_what_a_featurette_does_not_allow_is_refused(options, advice):
    with pytest.raises(OptionError, match=advice):
        a_city(**options)


def test_the_boat_has_seven_rooms_with_no_people_and_sixteen_actions():
    assert [place.person for place in a_city(**BOAT).locations] == [None] * 7
    assert len(library("1940s", (), "narwhal").actions) == 16


def test_there_are_two_scenes_to_a_day_or_a_night_and_no_more_than_three_nights():
    stamps = [scene.stamp for scene in scenes(played(**BOAT)[1])]
    assert stamps[:5] == ["Day 1", "Day 1", "Night 1", "Night 1", "Day 2"]
    assert (len(stamps), stamps[-1]) == (13, "Night 3")


def after_sinking(game, *dice):
    take = Take(game.movie)
    with in_its_words(game):
        stage.begin_scene(take, "r3", game.movie.place.id)
        take.change(thrown=dice)
        take.rules.between(take)
    return take.movie


@pytest.mark.parametrize(
    ("was", "dice", "now"),
    [(0, STRONG, 1), (0, WEAK, 2), (2, WEAK, 3), (0, MISS, 3), (2, STRONG, 2)],
)
def test_sinking_raises_the_water_and_never_lowers_it(was, dice, now):
    game = play_until("Leave", **BOAT)
    room = game.movie.place.id
    rig(game, tracks={f"water {room}": was})
    assert water(after_sinking(game, dice), room) == now


def test_a_flooded_room_is_at_minus_one_and_all_flooded_ends_the_voyage():
    game = play_until("Leave", **BOAT)
    dry = rolls.modifier(game.movie, None)
    rig(game, tracks={f"water {room}": 3 for room in game.movie.city.places})
    assert rolls.modifier(game.movie, None) == dry - 1
    while not game.turn.over:
        game.send(game.turn.choices[-1].key)
    assert game.movie.lead_scenes == 2
    assert any("Every room flooded" in line.text for f in game.reel.frames for line in f.lines)


def test_the_pump_costs_two_injury_and_lowers_the_water():
    game = play_until("Work the bilge pump", random_bot, **BOAT)
    room = game.movie.place.id
    rig(game, tracks={f"water {room}": 3}, injury={}, armor=0)
    pick(game, "Work the bilge pump", STRONG)
    assert water(game.movie, room) < 3
    assert game.movie.injury[game.movie.lead] >= 2


def test_a_narwhal_dies_at_the_seventh_hit():
    game = play_until("Leave", **BOAT)
    take = Take(game.movie)
    with in_its_words(game):
        for hits, left in ((3, "6"), (3, "6"), (1, "5")):
            effects.apply(take, parse_effect(f"track hits +{hits}"))
            assert take.rules.standing(take.movie)["narwhals"] == left


def test_arriving_late_forfeits_the_pay():
    game = play_until("Name nobody", **BOAT)
    rig(game, tracks={"course": -3})
    while not game.turn.over:
        game.send(game.turn.choices[-1].key)
    assert any("You were late" in line.text for f in game.reel.frames for line in f.lines)


def test_the_prom_keeps_to_its_route_and_the_drivers_secret_comes_out():
    game, turns = played(**PROM)
    city = game.movie.city
    own = [scene for scene in scenes(turns) if scene.director != city.lead.id]
    route = [city.places[scene.location].kind for scene in own[1:]]
    assert route == ["limo", "dinner", "limo", "prom", "limo", "hotel", "beach", "beach"]
    assert (own[0].stamp, own[-1].stamp) == ("Day 1", "Night 3")
    driver = next(place.person for place in city.locations if place.kind == "limo")
    assert f"beat want {driver}" in game.movie.marks


def test_the_prom_has_no_romance_and_no_killing():
    sheets = library("1950s", (), "prom")
    kinds = {hook.kind for hook in sheets.hooks} | {motive.hook for motive in sheets.motives}
    assert not kinds & {"longing", "ex", "couple", "deathwish"}
    game = play_until("Name a price", **PROM)
    assert "fight" not in {choice.kind for choice in game.turn.choices}


def test_retro_heroes_cast_their_own_and_may_be_joined_by_a_core_role():
    heroes = {role.id for role in library("1940s", (), "retro-heroes").featured.roles}
    assert {role.sheet for role in a_city(featurette="retro-heroes").roles} <= heroes
    mixed = a_city(featurette="retro-heroes", roles="mook, rider, ghost")
    assert [role.sheet for role in mixed.roles] == ["mook", "rider", "ghost"]


@pytest.mark.parametrize("featurette", ["retro-heroes", "cthulhu"])
def test_a_featurette_in_the_city_plays_beats_of_its_own(featurette):
    marks = played(featurette=featurette, stance="solve")[0].movie.marks
    own = library("1940s", (), featurette).featured.beats
    assert sum(f"beat {beat.id}" in marks for beat in own) >= 2


def test_no_street_map_is_drawn_at_sea():
    assert ['id="map"' in dossier_html(a_city(**each), Edition()) for each in ({}, BOAT)] == [
        True,
        False,
    ]


def test_star_noir_has_a_theme_and_no_era():
    city = city_json(a_city(featurette="star-noir", crime="revenge"))
    assert (city["era"], city["year"], city["crime"]["kinds"]) == (None, None, ["revenge"])


def test_in_cthulhu_noir_the_montage_brings_everyones_doom():
    game, turns = played(featurette="cthulhu", stance="solve", role="librarian")
    city, sheets = game.movie.city, library("1940s", (), "cthulhu").featured
    assert city.troubles[0].id in {strand.id for strand in sheets.troubles}
    dooms = [
        line for line in sheets.phrases["doom_role"].splitlines() if city.troubles[0].id in line
    ]
    longest = (max(line.split("] ")[1].split("{who"), key=len)[12:42] for line in dooms)
    living = [role for role in city.roles[1:] if game.movie.gone.get(role.id) != "dead"]
    assert sum(words in told(turns[-2:]) for words in longest) >= len(living) - 1
