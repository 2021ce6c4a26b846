import re
from collections import Counter
from pathlib import Path
from random import Random
from typing import get_args

import pytest

import noirgen
from noirgen.content.checks import faults
from noirgen.content.drift import drift
from noirgen.content.folios import read_folio
from noirgen.content.games import games
from noirgen.content.library import library, repertoire
from noirgen.content.notes import notes, speaking
from noirgen.content.wording import Wording
from noirgen.model.beats import DirectorAction, Moment, Price
from noirgen.model.cast import HookKind
from noirgen.model.era import Stock

LIBRARY = library()
PLAYED = repertoire(LIBRARY.stock)
SOURCE = "".join(path.read_text() for path in Path(noirgen.__file__).parent.rglob("*.py"))


@pytest.mark.parametrize(
    ("beat", "complaint"),
    [
        ('text = "{freind} came."', 'Did you mean "friend"?'),
        ('text = "{teller} came."', 'no part "teller" here'),
        ('text = "Down #stret#."', 'Did you mean "street"?'),
        ('text = "It took a hour."', "needs an"),
        ('text = "So."\nneeds = ["hurtt"]', 'Did you mean "hurt"?'),
        ('text = "So."\nneeds = ["act1", "act2"]', "can never all hold"),
        ('text = "[hurtt] So."', 'Did you mean "hurt"?'),
        ('text = "So."\neffects = ["kill {friend}"]', "off stage"),
        ('text = "So."\neffects = ["harm {here} 1"]', "needs a person"),
        ('text = "So."\naction = "set_up"', "needs a pay-off"),
        ('text = "So."\nquestion = "Will it rain?"\nanswer = "No."', "yes or no"),
    ],
)
def test_a_faulty_beat_is_named_with_its_fix(beat, complaint):
    (fault,) = faults(read_folio("x.toml", f'[[beats]]\nid = "late"\n{beat}'), LIBRARY)
    assert fault.startswith("beats.late")
    assert complaint in fault


def test_an_unknown_key_names_the_file_the_key_and_the_fix():
    with pytest.raises(noirgen.NoirgenError, match=r'x.toml: beats\[1\].txet.*mean "text"'):
        read_folio("x.toml", '[[beats]]\ntxet = "So."')


def test_the_book_is_all_here():
    assert len(LIBRARY.roles) == 20
    shapes = {
        tuple(map(len, (r.motivations, r.secrets, r.goals, r.actions))) for r in LIBRARY.roles
    }
    assert shapes == {(4, 3, 3, 4)}
    assert len({action.name for role in LIBRARY.roles for action in role.actions}) == 80
    chart = {(entry.crime, entry.face) for entry in LIBRARY.entries}
    assert chart == {(crime.id, face) for crime in LIBRARY.crimes for face in range(1, 7)}
    assert len(chart) == 36
    assert {hook.kind for hook in LIBRARY.hooks if hook.roles == 2} == set(get_args(HookKind))


def test_every_kind_of_crime_has_six_schemes_and_every_scheme_is_told():
    assert min(Counter(telling.crime for telling in LIBRARY.tellings).values()) >= 6
    own = {scheme.id for scheme in LIBRARY.schemes if not scheme.looks_like}
    assert {telling.scheme for telling in LIBRARY.tellings} == own
    assert len(own) >= 12
    assert sum(scheme.culprit == "obvious" for scheme in LIBRARY.schemes) >= 2


def played_in(game):
    return repertoire(Stock(era="1940s", game=game))


def all_notes():
    keys = set()
    for game in games():
        with speaking(game, at_a_table=True):
            keys |= set(notes())
    return keys


def all_phrases():
    return {key for game in games() for key in played_in(game).phrases}


def test_a_world_has_every_phrase_that_another_world_has_for_the_same_rules():
    pools = [set(played_in(each.id).phrases) for each in games().values() if each.world]
    unshared = set.union(*pools) - set.intersection(*pools)
    own = r"journey_|season_|water_|port_|sounding|foundered|narwhal_"
    own += r"|.*blood|killing|worse_than|strength_gone"
    assert [key for key in unshared if not re.match(own, key)] == []


def test_the_director_has_beats_for_every_action_price_and_moment():
    own = [beat for beat in PLAYED.beats if not beat.price and not beat.cue]
    assert len(own) >= 200
    assert {beat.action for beat in own} | {"pay_off"} == set(get_args(DirectorAction))
    assert {beat.price for beat in PLAYED.beats} - {None} == set(get_args(Price))
    cues = {beat.cue for game in games() for beat in played_in(game).beats}
    assert cues - {None} == set(get_args(Moment))
    assert max(Counter(beat.id for beat in PLAYED.beats).values()) == 1


def test_every_phrase_that_the_code_names_is_written():
    noted = set(re.findall(r'(?:fixed|fixed_lines|labelled|\.note|_any_of)\(\s*"(\w+)"', SOURCE))
    told = set(re.findall(r'\.phrase\(\s*"(\w+)"', SOURCE))
    assert min(len(noted), len(told)) > 50
    assert (noted - all_notes(), told - all_phrases()) == (set(), set())


def test_every_phrase_that_is_written_can_be_reached():
    """By its name, or by a name that the code builds, such as f"verdict_{which}"."""
    templates = "".join(p.read_text() for p in Path(noirgen.__file__).parent.rglob("*.j2"))
    named = set(re.findall(r"""["'](\w+)["']""", SOURCE + templates)) | {"street"}
    built = re.findall(r"""f["']((?:\w+|\{[^{}]+\})+)["']""", SOURCE)
    shapes = [
        re.sub(r"\{.*?\}", r"\\w+", each) for each in built if "_" in re.sub("{.*?}", "", each)
    ]
    shapes = [each for each in shapes if re.search("[a-v]", each)]
    # These are built of two words, of which the code names each alone.
    verdicts = r"(charm|hook|force|brazen|shift|silence|confess|law|price|mercy|blood)_\w+"
    riders = r"(place|journey|telephone|no_telephone)_(claim|found|told)"
    reached = re.compile("|".join([*shapes, verdicts, riders]))
    assert [
        key
        for key in (*all_notes(), *all_phrases())
        if key not in named and not reached.fullmatch(key)
    ] == []


def test_no_passage_comes_again_until_its_pool_is_spent():
    words = Wording({}, Random(1))
    assert sorted(words.say("a\nb\nc") for _ in range(6)) == list("aabbcc")


def test_a_tagged_passage_waits_for_its_tag():
    words = Wording({}, Random(1))
    assert {words.say("[hurt] ouch\nfine") for _ in range(5)} == {"fine"}
    assert words.say("[hurt] ouch\nfine", {"hurt"}) == "ouch"


def test_a_dream_follows_its_own_stream():
    dreams = [drift("dreams.txt", (), Random(seed), 3) for seed in (1, 1, 2)]
    assert dreams[0] == dreams[1] != dreams[2]
