import pytest
from stage import MISS, STRONG, a_city, a_take, cue, pick

from noirgen.model.case import POINTS
from noirgen.mystery.errands import errand_of
from noirgen.rules import notebook
from noirgen.rules.events import Told
from noirgen.rules.movie import Settings

CASE = a_city().case
EVERYTHING = tuple(clue.id for clue in CASE.clues)
IN_ORDER = tuple(POINTS.values())
INNOCENT = next(suspect.id for suspect in CASE.suspects if suspect.id != CASE.culprit)


def accuse(who, verdict, dice=STRONG, kinds=IN_ORDER, **state):
    take = a_take([dice, STRONG, MISS], **{"found": EVERYTHING} | state)
    cue(take, "name", who)
    for kind in kinds:
        pick(take, CASE.clue_on(kind, who).text if kind else "bluff")
    pick(take, verdict)
    while not take.movie.ending:
        pick(take, "")
    return take.movie


def test_the_right_name_with_the_right_clues_is_proved_even_on_a_miss():
    ending = accuse(CASE.culprit, "to the law", MISS).ending
    assert (ending.solved, ending.proved, ending.won, ending.name) == (True, True, True, "The Book")


def test_a_clue_counts_only_for_its_own_point():
    ending = accuse(CASE.culprit, "to the law", kinds=("means", "motive", "whereabouts")).ending
    assert (ending.solved, ending.proved) == (True, False)


def test_means_prove_nothing_until_it_is_known_what_the_deed_needed():
    found = tuple(clue for clue in EVERYTHING if clue != CASE.clue_on("need").id)
    assert not accuse(CASE.culprit, "to the law", found=found).ending.proved


def test_a_bluff_that_fails_lets_the_culprit_walk():
    movie = accuse(CASE.culprit, "to the law", MISS, kinds=(None, None, None))
    assert movie.ending.name == "Not Enough for a Jury"


def test_a_wrong_name_has_a_victim_and_leaves_the_question_open():
    movie = accuse(INNOCENT, "Settle it")
    assert (movie.gone[INNOCENT], movie.ending.name) == ("dead", "Innocent Blood")
    assert [question.id for question in movie.open_questions] == ["central"]


def test_even_a_proved_case_costs_something_unless_solving_is_enough():
    assert accuse(CASE.culprit, "to the law").severed
    assert not accuse(CASE.culprit, "to the law", settings=Settings(ending="solved")).severed


def test_a_mortal_wound_waits_for_the_climax():
    ending = accuse(CASE.culprit, "to the law", injury={"r1": 4}).ending
    assert (ending.name, ending.proved) == ("Curtains", True)


@pytest.mark.parametrize(
    ("rule", "name"), [("lead-dies", "Curtains"), ("righteous-lose", "The Fix")]
)
def test_an_ending_rule_overrides_a_decent_choice(rule, name):
    assert accuse(CASE.culprit, "to the law", settings=Settings(ending=rule)).ending.name == name


def test_when_every_crime_is_punished_the_real_culprit_comes_out():
    assert accuse(INNOCENT, "Let ", settings=Settings(ending="punished")).open_questions == []


def argument(city, who):
    take = a_take(city=city, found=tuple(clue.id for clue in city.case.clues))
    notebook.accuse(take, who)
    cue(take, "lay", "opportunity", city.case.clue_on("whereabouts", who).id)
    return [event.pool for event in take.events if isinstance(event, Told)][1]


def test_the_lead_does_the_sum_aloud_whoever_is_accused_and_however_the_case_is_reasoned():
    cities = [a_city(seed=seed) for seed in range(12)]
    assert {city.case.reasoning for city in cities} == {"place", "journey", "telephone"}
    for city in cities:
        for who in city.suspects:
            errand = errand_of(city.case, who)
            for line in argument(city, who).splitlines():
                assert "the " + errand["haunt"].split(" ", 1)[1] in line
                assert errand["start"] in line or errand["end"] in line


def test_the_motive_is_put_to_the_accused_as_you():
    take = a_take([], found=EVERYTHING)
    cue(take, "name", CASE.culprit)
    pick(take, CASE.clue_on("motive", CASE.culprit).text)
    (claim,) = (e.parts["claim"] for e in take.events if isinstance(e, Told) and "claim" in e.parts)
    assert "you" in claim.lower()
    assert f"{{{CASE.culprit}" not in claim
