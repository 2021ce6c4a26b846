import pytest
from invariants import slips
from stage import a_city

from noirgen import city_json
from noirgen.export.markdown import markdown
from noirgen.export.notes import city_notes, crime_notes
from noirgen.export.page import unlinked


@pytest.mark.parametrize("stance", ["solve", "clear", "shield", "collect", "guilty"])
def test_the_gms_pages_are_finished_prose(stance):
    for seed in range(12):
        city = a_city(seed=seed, stance=stance, when=None)
        blocks = [b for b in (*city_notes(city), *crime_notes(city)) if b.kind != "command"]
        assert [
            slip for b in blocks for slip in slips(unlinked(f"{b.label} {b.text}").strip())
        ] == []


def test_the_truth_comes_last():
    headings = [block.text for block in city_notes(a_city()) if block.kind == "heading"]
    assert headings[-1] == "The truth"


def test_a_name_stays_text_in_markdown():
    page = markdown(city_notes(a_city(name="<b>[x]#1# *Doe*")))
    assert r"\<b\>\[x\]\#1\# \*Doe\*" in page


def test_every_id_in_the_json_names_something_in_it():
    city = city_json(a_city())
    truth = city["truth"]
    things = [*city["roles"], *city["people"], *city["locations"], *truth["clues"]]
    ids = {thing["id"] for thing in things}
    named = {
        *truth["suspects"], truth["culprit"], city["crime"]["location"], city["crime"]["victim"],
        *(who for hook in city["hooks"] for who in hook["between"]),
        *(carrier["location"] for clue in truth["clues"] for carrier in clue["carriers"]),
        *(clue for conclusion in truth["conclusions"] for clue in conclusion["clues"]),
    }  # fmt: skip
    assert len(ids) == len(things)
    assert named <= ids
    cleared = {each["about"] for each in truth["conclusions"] if each["kind"] == "clears"}
    assert cleared == set(truth["suspects"]) - {truth["culprit"]}
