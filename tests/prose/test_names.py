from dataclasses import replace

import pytest
from stage import a_city

from noirgen.content.library import library
from noirgen.content.wording import Wording
from noirgen.model.dice import stream
from noirgen.prose.introductions import Introductions
from noirgen.prose.names import fill

TEXT = (
    "Was {lead.they} late? {lead.they} never hurries, and {lead.verb keeps} {lead.their} own time."
)


@pytest.mark.parametrize(
    ("pronouns", "worded"),
    [
        ("she", "Was she late? She never hurries, and keeps her own time."),
        ("they", "Were they late? They never hurry, and keep their own time."),
    ],
)
def test_pronouns_and_their_verbs(pronouns, worded):
    assert fill(TEXT, a_city(pronouns=pronouns)) == worded


def test_one_is_in_a_galley_and_not_at_it():
    boat = a_city(featurette="narwhal", when=None)
    galley = next(place.id for place in boat.locations if place.kind == "galley")
    said = fill(f"At {{{galley}}} it was warm. I looked at {{{galley}}}.", boat)
    assert said == "In the galley it was warm. I looked at the galley."


def test_a_pronoun_after_a_spoken_question_has_no_capital():
    assert fill('"Who?" {lead.they} said.', a_city(pronouns="he")) == '"Who?" he said.'


def test_a_name_is_never_read_as_grammar():
    name = "<b>[x]#street# {victim}"
    assert fill("{lead.full}.", a_city(name=name)) == name + "."


def test_an_owner_who_has_just_been_named_is_not_named_again_for_their_place():
    city = a_city(role="private eye", pronouns="she", belongings="1, 2")
    office = replace(city.locations[1], name="{r1}'s office", belongs_to="r1")
    city = replace(city, locations=(office,))
    assert fill("I found {r1} at {l2}.", city) == f"I found {city.lead.short} at her office."
    assert fill("I went to {l2}.", city) == f"I went to {city.lead.short}'s office."


def test_someone_is_introduced_once():
    city = a_city()
    door = Introductions(city, {}, Wording(library().phrases, stream("")))
    keeper = city.characters["p1"]
    (first,) = door.weave(["{p1} came in."], "entrance")
    assert fill(first, city).startswith(f"{keeper.name}, {keeper.trade}, came in. ")
    assert list(door.weave(["{p1} came in."], "lead")) == ["{p1} came in."]


def test_someone_who_is_only_spoken_of_is_not_described():
    door = Introductions(a_city(), {}, Wording(library().phrases, stream("")))
    assert list(door.weave(["I asked about {p1}."], "lead")) == [
        "I asked about {p1.full}, {p1.trade}."
    ]


def test_a_contraction_agrees_too():
    assert fill("So {lead.they} isn't in.", a_city(pronouns="they")) == "So they aren't in."
