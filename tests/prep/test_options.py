import pytest
from invariants import set_up_faults
from stage import a_city

from noirgen import OptionError, Options, city_json, generate_city
from noirgen.prep.generate import batch
from noirgen.prep.setup import SetUp
from noirgen.prep.sources import Sources


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"era": "1940's"}, {"era": "1940s"}),
        ({"role": " The PRIVATE-eye "}, {"role": "private eye"}),
        ({"roles": "Ex Con,mook, ,Fatale"}, {"roles": "ex-con, mook, fatale"}),
        ({"seed": "Black Rain"}, {"seed": "black-rain"}),
        ({"crime": "ARSON", "pronouns": "She/Her"}, {"crime": "arson", "pronouns": "she"}),
    ],
)
def test_options_are_read_as_people_type_them(typed, clean):
    assert a_city(**typed) == a_city(**clean)


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"era": "1904s"}, 'Did you mean "1940s"?'),
        ({"role": "privat eye"}, 'Did you mean "Private Eye"?'),
        ({"crime": "murdr"}, 'Did you mean "murder"?'),
        ({"stance": "gilty"}, 'Did you mean "guilty"?'),
        ({"roles": 8}, "from 3 to 7"),
        ({"name": " "}, "1 to 60 characters"),
        ({"seed": "x" * 999}, "200 characters"),
        ({"actions": "1, 1"}, "Pick 2"),
        ({"hooks": "debt"}, "two kinds"),
        ({"fact": "It leaks."}, "--location"),
    ],
)
def test_a_bad_option_gets_one_line_with_the_fix(options, advice):
    with pytest.raises(OptionError) as refusal:
        generate_city(Options(**options))
    assert advice in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_each_city_of_a_batch_has_a_seed_that_repeats_it_alone():
    cities = [generate_city(each) for each in batch(Options(seed="lot"), 3)]
    assert len({city.seed for city in cities}) == 3
    assert generate_city(Options(seed=cities[2].seed)) == cities[2]


def test_the_players_own_sheet_is_the_one_they_get():
    city = a_city(
        role="private eye", motivations=3, plus="moxie", secret=1, goal=2, belongings="2, 4",
        actions="1 3", hooks="debt, envy", location="Joe's {Bar} #1", fact="The [piano] is a safe.",
    )  # fmt: skip
    assert city.lead.motivations == {"brains": 0, "moxie": 3, "risk": -1}
    assert city.lead.dealt[2:] == (0, 1)
    assert [each.name for each in city.lead.belongings] == [
        "sawed-off billy club",
        "miniature camera",
    ]
    assert {h.kind for h in city.hooks if h.between[0] == "r1" and h.side} == {"debt", "envy"}
    place = city_json(city)["locations"][1]
    assert (place["name"], place["facts"]) == ("Joe's {Bar} #1", ["The [piano] is a safe."])
    assert list(set_up_faults(city)) == []


def test_typing_a_suggestion_gives_what_enter_gives():
    setup = SetUp(Options(seed="own"), Sources())
    lead = setup.city.lead
    for prompt in setup.prompts():
        if prompt.option not in ("role", "hooks", "location"):
            setup.answer(prompt, prompt.current)
            assert setup.city.lead == lead
