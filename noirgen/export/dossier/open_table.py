"""Pages with no truth in them, built up from what may be seen and never by deleting."""

from collections.abc import Iterator
from itertools import cycle

from noirgen.content.notes import fixed, fixed_lines
from noirgen.export.dossier.characters import card_for, voice
from noirgen.export.dossier.checklist import in_view
from noirgen.export.dossier.first_page import seats
from noirgen.export.notes import dateline, hook_line, is_motive, public_questions, read_aloud
from noirgen.export.page import Block, Card, Section, row
from noirgen.model.cast import Hook
from noirgen.model.city import City
from noirgen.model.dice import shuffled, stream
from noirgen.model.slots import bind_text
from noirgen.prose.second_person import as_you


def visible_hooks(city: City, players: bool) -> list[Hook]:
    return [h for h in city.hooks if not (h.secret if players else is_motive(h, city))]


def crime_text(city: City, is_open: bool) -> str:
    """How it looks belongs to a Scheme, and an open table has none."""
    return city.crime.text if is_open else read_aloud(city).text


def questions(city: City, is_open: bool) -> list[str]:
    keeper = {"site_keeper": city.places[city.crime.location].host}
    unsettled = [bind_text(line, keeper) for line in fixed_lines("gm_open_questions")]
    return [city.crime.question, *unsettled] if is_open else public_questions(city)


def title(city: City, is_open: bool) -> str:
    return fixed("gm_open_title", year=str(city.year)) if is_open else city.title


def sections(city: City, is_open: bool, players: bool) -> Iterator[Section]:
    first = (
        dateline(city),
        Block("quote", crime_text(city, is_open), fixed("gm_crime") + "."),
        *[Block("paragraph", fixed("gm_open"))] * is_open,
        *(Block("item", question) for question in questions(city, is_open)),
        *seats(city),
    )
    yield Section("first", title(city, is_open), first)
    places = (Card(f"{{{p.id}}}", "", tuple(in_view(p, city)), p.id) for p in city.locations)
    yield Section("locations", fixed("gm_locations"), cards=tuple(places))
    people = []
    for each in city.people:
        blocks = [row("look", as_you(each.look)), voice(each, city)]
        if each.id == city.crime.victim:
            blocks[1] = row("part", fixed(f"gm_part_victim_{city.crime.victim_is}"))
        people.append(card_for(each, blocks + [row("wants", each.agenda.text)] * (not players)))
    yield Section("characters", fixed("gm_people"), cards=tuple(people))
    if hooks := visible_hooks(city, players):
        yield Section("hooks", fixed("gm_hooks"), tuple(Block("item", hook_line(h)) for h in hooks))
    if is_open:
        yield Section("prompts", fixed("gm_prompts"), tuple(_prompts(city)))


def _prompts(city: City) -> Iterator[Block]:
    kept = cycle(place for place in city.locations if not place.belongs_to)
    for line in shuffled(fixed_lines("open_prompts"), stream(city.seed, "prompts")):
        place = next(kept)
        yield Block("item", bind_text(line, {"there": place.id, "keeper": place.host}))
