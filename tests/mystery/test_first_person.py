import re

import pytest

from noirgen.content.games import games
from noirgen.content.library import library
from noirgen.content.shelves import shipped_eras
from noirgen.mystery.first_person import to_their_face

EVERY_LIBRARY = [
    *({"era_id": era} for era in shipped_eras()),
    *({"game": game} for game in games()),
]


@pytest.mark.parametrize(
    ("claim", "said"),
    [
        ("{who} has a burn, and blames a kettle.", "You have a burn, and blame a kettle."),
        ("{who} asked for a key and was refused.", "You asked for a key and were refused."),
        ("{who} keeps bees and chickens.", "You keep bees and chickens."),
        ("{who} must go, unless {victim} does.", "You must go, unless {victim} does."),
        ("{who}'s key is lost, and was never missed.", "Your key is lost, and was never missed."),
        ('{victim} called {who} "Dupe".', "{victim} called you 'Dupe'."),
    ],
)
def test_a_claim_is_said_to_a_suspects_face(claim, said):
    assert to_their_face(claim, "who") == said


@pytest.mark.parametrize("which", EVERY_LIBRARY, ids=str)
def test_every_motive_and_means_can_be_said_to_a_suspects_face(which):
    content = library(**which)
    evidence = [each.evidence for each in content.motives]
    evidence += [each for need in content.needs for each in (*need.has, *need.lacks)]
    said = (to_their_face(each.claim, "who") for each in evidence)
    slip = r"\{who|\b[Yy]ou(, who)? (still |now )?(is|was|has|does|means|owns)\b|^You \w+ and \w+s "
    assert [line for line in said if re.search(slip, line)] == []
