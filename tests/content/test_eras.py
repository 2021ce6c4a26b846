from random import Random

import pytest
from invariants import movie_faults
from stage import a_city
from watching import watch

from noirgen import Options, city_json
from noirgen.content.dated import too_early_for
from noirgen.content.library import eras, library, repertoire
from noirgen.content.retelling import Retelling
from noirgen.content.shelves import own_to
from noirgen.content.wording import Wording, passages
from noirgen.prose.names import fill

ERAS = [era.id for era in eras()]


def test_there_are_thirteen():
    assert len(ERAS) == 13


@pytest.mark.parametrize("era", ERAS)
def test_an_era_has_its_own_places_troubles_evidence_and_people(era):
    def count(section):
        return sum(len(getattr(folio, section)) for folio in own_to(era))

    assert count("locations") >= 24
    assert min(map(count, ("troubles", "alibis", "secrets", "kit", "beats"))) >= 5
    assert min(map(count, ("needs", "cops", "heavies"))) >= 3


@pytest.mark.parametrize("era", ERAS)
def test_a_movie_in_each_era_ends_properly_and_passes_its_troubles(era):
    watched = watch("random", Options(seed="era", era=era))
    city, told = watched.city, " ".join(line.text for line in watched.lines)
    assert list(movie_faults(watched)) == []
    assert 2 <= len(city.troubles) <= 3
    for trouble in city.troubles:
        sights = (fill(each.text, city).partition(" // ")[0] for each in passages(trouble.told))
        assert any(sight[-40:] in told for sight in sights)


def test_the_troubles_turn_up_in_agendas():
    city = a_city(era="1930s")
    wants = {each.agenda.want.id for each in library("1930s").troubles if each.agenda.want}
    assert sum(bool(p.agenda.want) and p.agenda.want.id in wants for p in city.people) == 2


def test_an_early_era_has_its_own_title_for_a_role_and_takes_either():
    by_title, by_name = (a_city(era="1770s", role=role) for role in ("thief taker", "private eye"))
    lead = city_json(by_title)["roles"][0]
    assert (lead["role"], lead["title"]) == ("Private Eye", "Thief-Taker")
    assert by_title == by_name


def test_nobody_telephones_in_the_1770s():
    assert "hired_hand" in {telling.scheme for telling in library("1880s").tellings}
    assert "hired_hand" not in {telling.scheme for telling in library("1770s").tellings}


def test_a_word_from_a_later_era_is_found():
    assert too_early_for(1771, "{cop} dialed the telephone in a cabin.") == ["dialed", "telephone"]
    assert too_early_for(1946, "{cop} dialed the telephone in a cabin.") == []


def test_a_later_retelling_stands_and_the_games_terms_are_left_alone():
    lines = ["I took a cab across town... => By hack.", "I took a cab across town... => By chair."]
    retelling = Retelling([*lines, "gun => pistol", "Drop this one =>", "Gone => Stale"])
    beat = {"text": "I took a cab across town, fast.\nDrop this one\ngun", "tags": ["gun"]}
    assert retelling.of({"beats": [beat]}) == {
        "beats": [{"text": "By chair.\npistol", "tags": ["gun"]}]
    }
    assert [key for key, found in retelling.found.items() if not found] == ["Gone"]


@pytest.mark.parametrize("role", [role.id for role in library().roles])
def test_each_role_narrates_in_lines_of_its_own(role):
    pool = repertoire(library().stock).phrases["walk_out"]
    own = {each.text for each in passages(pool) if each.needs == (role,)}
    as_role, as_nobody = (
        {Wording({"street": "X"}, Random(n)).say(pool, tags) for n in range(30)}
        for tags in ({role}, set())
    )
    assert own & as_role
    assert not own & as_nobody
