import re
from dataclasses import replace
from random import Random

import pytest
from stage import a_city

from noirgen.content.clashes import matters_in
from noirgen.content.library import eras, library
from noirgen.content.sheets import Step
from noirgen.content.wording import Dealer
from noirgen.model.case import Claim, Moment
from noirgen.model.slots import strings
from noirgen.mystery.chart import Rolled, commonest, roll_crime
from noirgen.mystery.crime import tie_victim
from noirgen.mystery.first_person import as_lead
from noirgen.mystery.night import Night, run_errands
from noirgen.mystery.solver import solve, standing
from noirgen.mystery.suspects import take_secret
from noirgen.mystery.timeline import write_timeline

ELEVEN = 11 * 60
DEED = Claim(kind="when", start=ELEVEN)


def errand(start, end, **more):
    return Claim(kind="whereabouts", about="a", start=ELEVEN + start, end=ELEVEN + end, **more)


def test_the_commonest_face_is_the_crime_and_a_tie_combines():
    assert commonest([6, 1, 1, 5, 4], Random(1)) == [1]
    assert sorted(commonest([2, 2, 5, 5, 3], Random(1))) == [2, 5]
    assert len(commonest([1, 2, 3, 4, 5], Random(1))) == 2


def test_the_dice_reach_every_entry_on_the_chart():
    rolled = {
        roll_crime(5, None, Dealer(library(), Random(seed))).entries[0].id for seed in range(400)
    }
    assert rolled == {entry.id for entry in library().entries}


@pytest.mark.parametrize(
    ("deed", "where", "could"),
    [
        (DEED, errand(-20, 20), False),
        (DEED, errand(-90, -40), True),
        (DEED, errand(-90, -40, minutes=55), False),
        (DEED, errand(40, 90, minutes=15), True),
        (Claim(kind="when", start=ELEVEN, telephone=True), errand(-20, 20), False),
        (Claim(kind="when", start=ELEVEN, telephone=True), errand(-20, 20, telephone=True), True),
    ],
)
def test_opportunity_may_be_a_place_a_journey_or_a_telephone(deed, where, could):
    assert standing("a", [deed, where]).opportunity is could


def test_clearing_someone_takes_two_clues():
    lacks, need = Claim(kind="means", about="a", trait="key"), Claim(kind="need", trait="key")
    assert not standing("a", [lacks, errand(-20, 20)]).cleared
    assert standing("a", [lacks, need]).cleared


def test_act_one_cannot_settle_the_case():
    city = a_city()
    claims = [clue.claim for clue in city.case.clues]
    assert solve(city.suspects, claims) == city.case.culprit
    assert solve(city.suspects, [c for c in claims if c.kind != "whereabouts"]) is None


def test_the_culprit_is_free_at_the_hour_on_the_timeline():
    for seed in range(30):
        case = a_city(seed=seed).case
        span = case.clue_on("whereabouts", case.culprit).claim
        assert (span.start <= case.hour <= span.end) == (case.reasoning == "telephone")
        assert any(m.minute == case.hour and m.who == (case.culprit,) for m in case.timeline)


def test_what_follows_the_deed_at_once_comes_before_anything_else_that_night():
    steps = [Step(at=at, text=at) for at in ("later", "before_dawn", "after", "earlier")]
    deed = Moment(minute=ELEVEN, time="11:00", location=None, who=(), text="deed")
    timeline = write_timeline(Night(ELEVEN, 0, "place", rigged=False), [], deed, steps, {})
    assert [moment.time for moment in timeline] == [
        "Earlier", "9:00", "11:00", "Just after", "2:00", "Before dawn", "Afterward",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("told", "lived"),
    [
        ("{obvious} had sworn to it.", "I had sworn to it."),
        ("Somebody had put {obvious}'s there.", "Somebody had put mine there."),
        (
            "It pointed at {obvious}, and at {obvious}'s glove.",
            "It pointed at me, and at my glove.",
        ),
        (
            '"I hear {obvious} has a key. I had nothing against {obvious}."',
            '"I hear you have a key. I had nothing against you."',
        ),
    ],
)
def test_a_blamed_lead_is_i_and_you(told, lived):
    assert as_lead(told) == lived


def test_nobody_is_dealt_a_motive_or_a_hook_that_would_not_suit_them():
    motives = {sheet.entrance[-30:]: sheet for sheet in library().motives}
    hooks = {sheet.id: sheet for sheet in library().hooks}
    assert any(sheet.not_for for sheet in motives.values())
    for city in (a_city(seed=seed, role="socialite", stance="clear") for seed in range(25)):
        for role in filter(None, map(city.role, city.suspects)):
            entrance = city.case.suspect(role.id).entrance
            dealt = [sheet for end, sheet in motives.items() if entrance.endswith(end)]
            assert all(role.sheet not in sheet.not_for for sheet in dealt)
        for hook in (each for each in city.hooks if each.sheet and len(each.between) == 2):
            a, b = (city.role(who).sheet for who in hook.between)
            assert a not in hooks[hook.sheet].not_a and b not in hooks[hook.sheet].not_b


def test_the_clock_is_not_settled_under_the_police_station():
    cities = [a_city(seed=seed) for seed in range(20)]
    assert any(place.kind == "precinct" for city in cities for place in city.locations)
    assert all(city.places[city.parts["hideout"]].kind != "precinct" for city in cities)


def in_figures(words):
    units = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    units += " fifteen sixteen seventeen eighteen nineteen"
    tens = "twenty thirty forty fifty sixty seventy eighty ninety"
    worth = dict(zip(f"{units} {tens}".split(), [*range(1, 20), *range(20, 100, 10)], strict=True))
    scale, total = {"hundred": 100, "thousand": 1000, "million": 10**6}, 0
    for word in re.findall("[a-z]+", words):
        total = max(total, 1) * scale[word] if word in scale else total + worth.get(word, 0)
    return f"{total:,}"


@pytest.mark.parametrize("era", [each.id for each in eras()])
def test_the_money_to_collect_is_never_the_same_sum_as_the_loot_or_the_demand(era):
    told = " ".join(text for _, text in strings(library(era).entries))
    for bag in library(era).phrases["bag"].splitlines():
        assert bag.removeprefix("the ") not in told
        assert in_figures(bag) not in re.findall(r"\d[\d,]*\d", told)


def test_a_person_is_not_dealt_a_secret_that_is_beyond_their_purse():
    city = a_city()
    pauper = replace(city.people[1], purse="poor")
    town = replace(city, people=(city.people[0], pauper))
    costly, cheap = (
        replace(secret, not_for=barred)
        for secret, barred in zip(library().secrets, [("poor",), ("rich",)], strict=False)
    )
    assert take_secret(town, pauper.id, [costly, cheap], ()) is cheap


def test_a_hook_about_a_hit_and_run_is_not_dealt_with_a_scheme_that_buries_one():
    cities = [a_city(seed=seed, crime="arson") for seed in range(120)]
    hooked = [any("ran down" in hook.text for hook in city.hooks) for city in cities]
    buried = ["ran down" in city.case.text for city in cities]
    assert any(hooked) and any(buried)
    assert not any(map(min, hooked, buried))


def test_nobody_has_one_story_for_a_hook_and_its_like_for_a_motive():
    assert matters_in("{a} ran down a stranger.") & matters_in("A peddler was killed.")
    for city in (a_city(seed=seed) for seed in range(80)):
        among_roles = [hook for hook in city.hooks if city.crime.victim not in hook.between]
        for suspect in city.case.suspects:
            hooks = [hook.text for hook in among_roles if suspect.id in hook.between]
            assert not matters_in(suspect.entrance) & matters_in(*hooks)


def test_the_deed_never_needs_a_skill_that_a_suspects_hook_or_want_speaks_of():
    for city in (a_city(seed=seed, crime="murder") for seed in range(80)):
        among_roles = [hook for hook in city.hooks if city.crime.victim not in hook.between]
        hooks = [hook.text for hook in among_roles if set(hook.between) & set(city.suspects)]
        wants = [each.agenda.text for each in city.people if each.id in city.suspects]
        assert not matters_in(city.case.means_topic) & matters_in(*hooks, *wants)


@pytest.mark.parametrize("seed", range(20))
def test_no_two_errands_keep_the_same_hours(seed):
    rigged = Night(ELEVEN, ELEVEN + 90, "place", rigged=True)
    errands = run_errands(rigged, dict.fromkeys("abcde", True), "a", Random(seed))
    assert len({(each.start, each.end) for each in errands.values()}) == 5


def test_an_official_who_is_also_somebodys_lover_is_old_enough_for_the_career():
    city, entries = a_city(), {entry.id: entry for entry in library("1940s").entries}
    young = replace(city, roles=tuple(replace(role, age=22) for role in city.roles))
    rolled = Rolled((), (entries["murdered_official"], entries["murdered_lover"]))
    town, _ = tie_victim(young, rolled, Random(1), Dealer(library("1940s"), Random(1)))
    assert town.characters[city.crime.victim].age == 46


def test_a_foundling_is_dealt_no_brother_though_a_brother_may_have_a_father():
    foundling = matters_in("{a} left {b} at the foundling home as a baby.")
    assert foundling & matters_in("My brother drinks.")
    assert not matters_in("My father drinks.") & matters_in("My brother drinks.")


def test_nobody_hides_a_night_in_one_lockup_by_claiming_another():
    (alibi,) = (each for each in library().alibis if "lockup" in each.says)
    (secret,) = (s for role in library().roles for s in role.secrets if "lockup" in s.haunt)
    assert matters_in(alibi) & matters_in(secret.crack)
