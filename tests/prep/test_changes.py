import json
from dataclasses import replace

import pytest
from invariants import case_faults, slips
from stage import a_city

from noirgen import Game, NoirgenError, Options, city_json, load_city, save_city
from noirgen.export.dossier import Edition, dossier
from noirgen.export.markdown import markdown
from noirgen.export.page import flattened, unlinked
from noirgen.play.bots import careful_bot, play_out
from noirgen.prep.changes import Changes, obtain
from noirgen.prep.sources import Sources

OPTIONS = Options(seed="stage", stance="solve", when="before")
TABLE = Options(seed="stage", table=4)


def changed(options=OPTIONS, to_play=False, **changes):
    return obtain(options, Sources(), Changes(**changes), to_play)


def pages(city):
    return markdown(flattened(dossier(city, Edition())))


def assert_sound(city):
    blocks = flattened(dossier(city, Edition()))
    assert [s for b in blocks for s in slips(unlinked(f"{b.label} {b.text}").strip())] == []
    assert list(case_faults(city)) == []


@pytest.fixture
def stored(home):
    save_city(a_city(), home / "case.json")
    return home / "case.json"


def test_a_stored_city_loads_as_it_was_even_after_an_editor_has_tidied_it(stored):
    tidied = json.dumps(json.loads(stored.read_text()), indent=4, sort_keys=True)
    stored.write_bytes(b"\xef\xbb\xbf" + tidied.replace("\n", "\r\n").encode())
    assert replace(load_city(stored), flags=()) == replace(a_city(), flags=())


def test_a_city_stored_in_format_1_prints_and_plays():
    city = load_city(__file__.replace("test_changes.py", "format-1.json"))
    assert_sound(city)
    assert [turn.over for turn, _ in play_out(Game(city), careful_bot)][-1]


@pytest.mark.parametrize(
    ("damage", "advice"),
    [
        (lambda d: d["people"][2].update(agenda="Mine."), r"people\[2\].agenda has been edited"),
        (lambda d: d["truth"].update(culprit="r1"), "truth.culprit has been edited"),
        (lambda d: d.update(sealed=d["sealed"][:-40]), "damaged"),
        (lambda d: d.update(format=2), "later noirgen"),
        (lambda d: d.pop("sealed"), "no case in it"),
    ],
)
def test_a_stored_city_that_has_been_meddled_with_is_refused(stored, damage, advice):
    document = json.loads(stored.read_text())
    damage(document)
    stored.write_text(json.dumps(document))
    with pytest.raises(NoirgenError, match=advice):
        load_city(stored)


def test_an_option_that_the_file_settles_is_refused_and_not_ignored(stored):
    with pytest.raises(NoirgenError, match="settles --era"):
        changed(Options(era="1920s"), source=str(stored))


def test_a_new_name_and_new_pronouns_reach_every_mention():
    old = a_city().characters[a_city().case.culprit]
    city = changed(rename=[f"{old.short.upper()} = Zoë van der Berg"], repronoun=["zoë=They/Them"])
    assert old.short not in pages(city) + json.dumps(city_json(city) | {"sealed": ""})
    assert "Van der Berg confesses, in the words on their card" in pages(city).replace("van", "Van")
    assert_sound(city)


def test_a_location_and_the_city_can_be_renamed():
    old = city_json(a_city())
    pairs = [f"{old['locations'][1]['name']}=The Blue Heron", f"{old['name']}=New Ys"]
    new = city_json(changed(rename=pairs))
    assert (new["locations"][1]["name"], new["name"]) == ("The Blue Heron", "New Ys")
    assert "at the Blue Heron" in pages(changed(rename=pairs))


@pytest.mark.parametrize("options", [OPTIONS, TABLE], ids=["roles", "table"])
def test_anyone_and_anywhere_can_be_rerolled_and_the_rest_is_kept(options):
    old = changed(options)
    for what in (*old.roles, *old.people, *old.locations[1:]):
        new = changed(options, reroll=[what.id])
        others = [who for who in old.characters if old.characters[who] != new.characters[who]]
        assert (new.places.get(what.id) or new.characters[what.id]) != what
        assert set(others) <= {what.id, getattr(what, "person", ""), f"x{what.id[1:]}"}
        assert (new.crime, new.hooks, new.case.culprit) == (old.crime, old.hooks, old.case.culprit)
        assert [c.claim for c in new.case.clues] == [c.claim for c in old.case.clues]
        assert_sound(new)


def test_a_rerolled_suspect_leaves_no_trace_of_the_old_secret():
    old = a_city().case.suspects[0]
    assert old.secret.haunt in pages(a_city())
    assert old.secret.haunt not in pages(changed(reroll=[old.id]))


def test_a_rerolled_crime_keeps_the_roles_and_the_other_locations():
    old, new = a_city(), changed(reroll=["the Crime"])
    assert (new.roles, new.locations[1:]) == (old.roles, old.locations[1:])
    assert new.crime.entries[0] != old.crime.entries[0]
    assert_sound(new)


@pytest.mark.parametrize("seats", range(2, 8))
def test_a_table_has_no_roles_and_a_question_for_each_seat(seats):
    city = changed(Options(seed=seats, table=seats))
    assert (city.roles, len(city.locations), len(city.seats)) == ((), seats + 1, seats)
    assert all(map(city.person, (*city.suspects, city.crime.victim)))
    assert_sound(city)


def test_a_cast_joins_a_table_keeps_its_case_and_can_be_played():
    table = changed(TABLE)
    city = changed(TABLE, cast="Mook:Lefty:she, private eye : Al O'Hare, Fatale:they, Mook")
    assert [role.role for role in city.roles] == ["Mook", "Private Eye", "Fatale", "Mook"]
    assert (city.lead.name, city.lead.pronouns, city.roles[2].pronouns) == ("Lefty", "she", "they")
    assert (city.case, city.crime, city.people) == (table.case, table.crime, table.people)
    tied = {hook.between for hook in city.hooks}
    assert all((r.id, seat.about) in tied for r, seat in zip(city.roles, table.seats, strict=True))
    assert_sound(city)
    assert [turn.over for turn, _ in play_out(Game(city), careful_bot)][-1]


def test_a_solo_player_is_dealt_into_a_stored_table(home):
    save_city(changed(TABLE), home / "case.json")
    city = changed(Options(role="gambler", name="Jo"), True, source=str(home / "case.json"))
    assert (city.lead.role, city.lead.name, len(city.roles)) == ("Gambler", "Jo", 4)
