import html
import json
import re
from dataclasses import replace
from itertools import combinations, pairwise
from math import dist

import pytest
from invariants import slips
from markdown_it import MarkdownIt
from stage import a_city

from noirgen.content.dated import too_early_for
from noirgen.content.folios import merged
from noirgen.content.games import games
from noirgen.content.library import library
from noirgen.content.notes import fixed
from noirgen.content.shelves import own_to, shipped_eras
from noirgen.export.city_json import edition_json
from noirgen.export.dossier import Edition, dossier
from noirgen.export.dossier.characters import is_late, known_to
from noirgen.export.hook_diagram import hook_diagram
from noirgen.export.html import dossier_html
from noirgen.export.markdown import markdown
from noirgen.export.obsidian import Vault
from noirgen.export.page import flattened, said, unlinked
from noirgen.model.slots import slots_in, strings
from noirgen.prep.naming import rename
from noirgen.prose.second_person import as_you

FORMATS = {
    "md": lambda city, edition: markdown(flattened(dossier(city, edition))).replace("\\", ""),
    "html": lambda city, edition: html.unescape(
        re.sub("</?a.*?>", "", dossier_html(city, edition))
    ),
    "json": lambda city, edition: json.dumps(edition_json(city, edition)).replace("\\", ""),
    "obsidian": lambda city, edition: re.sub(
        r"\[\[.*?\||\]\]|\\", "", "".join(text for _, text in Vault(city, edition).files())
    ),
}
NAMES = ["O'Hare", "Zoë van der Berg", "<b>[x]#1#", "../a|b/{r1} ]] %%c%%"]


def words(texts, city):
    return [unlinked(said(text, city)) for text in texts]


def the_truth(city):
    motives = (
        hook.text for hook in city.hooks if hook.secret and city.crime.victim in hook.between
    )
    return words([city.case.text, *motives, *(clue.text for clue in city.case.clues)], city)


@pytest.mark.parametrize("stance", ["solve", "clear", "shield", "collect", "guilty"])
@pytest.mark.parametrize("edition", [Edition(), Edition(open=True), Edition(players=True)])
def test_every_edition_is_finished_prose(stance, edition):
    for seed in range(3):
        blocks = flattened(dossier(a_city(seed=seed, stance=stance, when=None), edition))
        texts = [text for b in blocks for text in (f"{b.label} {b.text}".strip(), *b.cells)]
        assert [slip for text in texts for slip in slips(unlinked(text))] == []


@pytest.mark.parametrize("form", FORMATS)
def test_the_players_copy_has_nothing_secret_even_in_its_source(form):
    city = a_city(seed="unguessable", stance="guilty")
    secrets = the_truth(city) + words(
        [
            *(text for role in city.roles for text in (role.secret.text, role.goal.text)),
            *(person.agenda.text for person in city.people),
            *(hook.text for hook in city.hooks if hook.secret),
        ],
        city,
    )
    whole, players = (FORMATS[form](city, Edition(players=flag)) for flag in (False, True))
    assert [secret for secret in secrets if secret not in whole] == []
    giveaways = ["unguessable", 'sealed"', "culprit", "get away with it", "You did it"]
    assert [secret for secret in (*secrets, *giveaways) if secret in players] == []


@pytest.mark.parametrize("form", FORMATS)
def test_an_open_table_has_agendas_and_no_truth(form):
    city = a_city()
    text = FORMATS[form](city, Edition(open=True))
    assert all(agenda in text for agenda in words((p.agenda.text for p in city.people), city))
    assert [
        each for each in (*the_truth(city), *words([city.crime.apparent], city)) if each in text
    ] == []


def test_only_a_guilty_roles_sheet_says_so():
    sheets = dossier(a_city(stance="guilty"), Edition())[-1].cards
    told = [" ".join(f"{b.label} {b.text}" for b in card.blocks) for card in sheets]
    for giveaway in ("You did it.", "Already under way."):
        assert [giveaway in sheet for sheet in told] == [True] + [False] * 4


def test_a_guilty_player_cannot_read_where_the_clock_is_settled():
    for city in (a_city(seed=seed, stance="guilty") for seed in range(6)):
        sheet = page_of(city, "sheets").cards[0]
        (plan,) = (block.text for block in sheet.blocks if block.label == "Already under way.")
        assert words(["{hideout}"], city)[0].lower() not in unlinked(plan).lower()


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text_in_every_format(name):
    city = rename(a_city(), f"{a_city().crime.victim}={name}")
    city = rename(rename(city, f"l2={name} Hall"), f"city={name} Bay")
    rendered = MarkdownIt().enable("table").render(markdown(flattened(dossier(city, Edition()))))
    page = dossier_html(city, Edition())
    for text in (rendered, page):
        shown = html.unescape(re.sub("<[^>]*>", "", text))
        assert all(each in shown for each in (name, f"{name} Hall", f"{name} Bay"))
        assert "<b>[x]" not in text
    assert edition_json(city, Edition())["locations"][1]["name"] == f"{name} Hall"
    notes = dict(Vault(city, Edition()).files())
    assert all(re.fullmatch(r"([\w' -]+/)?[\w' -]+\.(md|canvas)", path) for path in notes)
    assert any(
        f"title: {json.dumps(name, ensure_ascii=False)}\n" in text for text in notes.values()
    )


def test_every_link_in_the_vault_and_on_its_board_leads_somewhere():
    notes = dict(Vault(a_city(), Edition()).files())
    stems = {path.rpartition("/")[2].removesuffix(".md") for path in notes}
    links = {link for text in notes.values() for link in re.findall(r"\[\[([^|\]\\]+)", text)}
    assert len(links) > 40
    assert links <= stems
    board = json.loads(notes["Case board.canvas"])
    ids = {node["id"] for node in board["nodes"]}
    assert {edge[end] for edge in board["edges"] for end in ("fromNode", "toNode")} <= ids
    assert len({(node["x"], node["y"]) for node in board["nodes"]}) == len(ids)


@pytest.mark.parametrize("roles", [3, 5, 7])
def test_no_two_numbers_on_the_hook_diagram_touch(roles):
    for seed in range(8):
        _, ties = hook_diagram(a_city(seed=seed, roles=roles).hooks)
        assert min(dist(a.badge, b.badge) for a, b in combinations(ties, 2)) > 20


def test_the_leads_narration_is_said_to_the_table_and_speech_is_left_alone():
    told = 'I was late, and {r2} took my hat from me. "I said it was mine." We left the mine.'
    assert as_you(told) == (
        'You were late, and {r2} took your hat from you. "I said it was mine." You left the mine.'
    )
    assert (
        as_you('"Who?" I said. "Me!" I said nothing.') == '"Who?" you said. "Me!" You said nothing.'
    )
    assert as_you("The Patience mine was mine.") == "The Patience mine was yours."
    assert as_you("My tag said I AM ENOUGH.") == "Your tag said I AM ENOUGH."
    assert as_you("She told me I was late.") == "She told you that you were late."


def page_of(city, name):
    return next(section for section in dossier(city, Edition()) if section.id == name)


def test_a_question_gets_one_answer_and_it_is_the_last_that_the_case_gives():
    asked = "The way in. | By the roof.\nThe way in. | {site_keeper} left the door ajar."
    city = replace(a_city(), case=replace(a_city().case, asked=asked))
    (answer,) = (block for block in page_of(city, "asked").blocks if block.label == "The way in.")
    keeper = city.characters[city.places[city.crime.location].host]
    assert unlinked(answer.text) == f"{keeper.short} left the door ajar."


def test_the_answers_stand_under_their_subjects():
    blocks = page_of(a_city(), "asked").blocks
    headings = [block.text for block in blocks if block.kind == "subheading"]
    assert headings[:4] == [
        "The Crime and the scene", "The Scheme and the turn", "What it took", "The night",
    ]  # fmt: skip
    assert not any(a.kind == b.kind == "subheading" for a, b in pairwise(blocks))


def test_a_witness_reads_no_act_two_clue_on_their_sheet():
    held = 0
    for city in (a_city(seed=seed) for seed in range(8)):
        for role, sheet in zip(city.roles, page_of(city, "sheets").cards, strict=True):
            said_there = " ".join(unlinked(block.text) for block in sheet.blocks)
            late = [clue.text for clue in known_to(role.id, city) if is_late(clue)]
            assert not any(text in said_there for text in words(late, city))
            assert ("You will hear something" in said_there) == bool(late)
            held += len(late)
    assert held


@pytest.mark.parametrize("edition", [Edition(), Edition(open=True), Edition(players=True)])
def test_every_edition_says_what_the_sheets_mean_by_heat_and_a_move(edition):
    (rules,) = (section for section in dossier(a_city(), edition) if section.id == "rules")
    assert {"Rolls.", "Heat.", "A move.", "Tags."} <= {block.label for block in rules.blocks}


def test_a_role_who_is_deceived_gets_only_the_cover_of_a_secret_hook():
    hook = replace(a_city().hooks[0], secret=True, text="It is a lie.", cover="All seems well.")
    sheets = page_of(replace(a_city(), hooks=(hook,)), "sheets").cards
    told = [[block.text for block in card.blocks] for card in sheets]
    assert sum("It is a lie. (Secret.)" in sheet for sheet in told) == 1
    assert sum("All seems well." in sheet for sheet in told) == len(hook.between) - 1


def test_a_role_who_is_blamed_is_told_what_lay_behind_it():
    city = a_city(stance="clear")
    account = unlinked(said(city.case.account, city))
    sheets = [[unlinked(b.text) for b in card.blocks] for card in page_of(city, "sheets").cards]
    assert [account in sheet for sheet in sheets] == [True] + [False] * 4


def test_an_innocents_account_gives_away_neither_the_culprit_nor_the_hour():
    for telling in library("1940s").tellings:
        assert telling.other.account
        assert not {"culprit", "hour"} & set(slots_in(telling.other.account))


def test_each_location_is_read_aloud_as_the_players_would_come_upon_it():
    for seed in range(5):
        cards = page_of(a_city(seed=seed), "locations").cards
        boxes = {card.title: unlinked(card.blocks[0].text) for card in cards}
        assert all(name.lower() in box.lower() for name, box in boxes.items())
        assert not any(re.search(r"\b(I|my)\b", re.sub('".*?"', "", box)) for box in boxes.values())


def test_the_riddles_that_open_the_evening_are_answered_somewhere():
    city = a_city()
    answers = [riddle.answer for riddle in (city.case.how, city.case.first, city.case.second)]
    assert [
        each for each in words(answers, city) if each not in FORMATS["md"](city, Edition())
    ] == []


def test_the_gm_is_told_how_each_way_through_the_clock_turns_out():
    city = a_city()
    page = {unlinked(b.label): unlinked(b.text) for b in flattened(dossier(city, Edition()))}
    for option in city.crime.clock.scene.options:
        told = page[unlinked(said(f"{option.label}.", city))]
        assert unlinked(said(as_you(option.on_tier("miss").text), city)) in told


def test_the_gm_is_told_why_the_lead_shields_someone():
    city = a_city(stance="shield")
    why = next(b.text for b in flattened(dossier(city, Edition())) if b.label == "Why?")
    assert said(city.hook_with(city.case.obvious).text, city) in why


def test_the_evening_before_the_crime_is_the_first_scene_or_else_a_flashback():
    def labels(when):
        return [block.label for block in flattened(dossier(a_city(when=when), Edition()))]

    assert "The evening before." in labels("during")
    assert "A Flashback for one player, if you want one." in labels("before")


@pytest.mark.parametrize("game", games())
def test_no_way_through_a_clock_stumbles_when_it_is_said_to_the_table(game):
    scenes = (clock.scene for crime in library(game=game).crimes for clock in crime.clocks)
    told = (text for scene in scenes for key, text in strings(scene) if key.endswith(".text"))
    assert [
        text for text in map(as_you, told) if re.search(r"(?i)\byou (you|was|am)\b", text)
    ] == []


@pytest.mark.parametrize("game", games())
def test_no_location_is_read_aloud_as_you_went_and_was(game):
    shots = (each.shots for each in library(game=game).locations)
    lines = (as_you(line) for pool in shots for line in pool.splitlines())
    assert [line for line in lines if re.search(r"\bYou [^.]*\b(and|or) was\b", line)] == []


@pytest.mark.parametrize("era", shipped_eras())
def test_no_location_of_any_era_is_read_aloud_with_a_doubled_you(era):
    shots = (each.shots for each in merged(own_to(era)).locations)
    lines = (as_you(line) for pool in shots for line in pool.splitlines())
    assert [line for line in lines if re.search(r"(?i)\byou you\b", line)] == []


def test_the_rulings_that_every_era_shares_have_no_word_from_a_later_time():
    assert too_early_for(1771, fixed("gm_answers") + fixed("gm_defaults")) == []


@pytest.mark.parametrize("world", [None, "narwhal", "prom", "star-noir"])
def test_every_game_has_a_default_for_what_its_pages_leave_out(world):
    asked = page_of(a_city(featurette=world, stance=None, when=None), "asked")
    assert "Did it happen?" in [block.label for block in asked.blocks]


def test_the_turn_is_said_to_a_lead_who_is_blamed():
    city = a_city(stance="clear")
    labels = [unlinked(block.label) for block in page_of(city, "running").blocks]
    assert f"The turn, said to {city.lead.short}." in labels


def test_what_happens_in_one_minute_shares_a_row_unless_a_story_stands_beside_it():
    for city in (a_city(seed=seed) for seed in range(5)):
        rows = [block.cells for block in page_of(city, "night").blocks if block.kind == "row"]
        assert all(a[0] != b[0] or a[2] or b[2] for a, b in pairwise(rows))
        assert sum(bool(claim) for _, _, claim in rows) == len(city.suspects)


def test_the_culprit_owns_up_to_the_money_that_the_lead_is_after():
    city = a_city(stance="collect")
    cards = {card.anchor: card for card in page_of(city, "characters").cards}
    (confession,) = (b for b in cards[city.case.culprit].blocks if b.label == "If it is proved.")
    assert city.parts["bag"] in confession.text
