"""The Locations with their Clues, and the conclusions that those Clues add up to."""

from collections.abc import Iterator

from noirgen.content.notes import fixed, fixed_lines, listed
from noirgen.export.dossier.characters import numbered
from noirgen.export.notes import ways_to
from noirgen.export.page import Block, Card, Section, row
from noirgen.model.case import Clue
from noirgen.model.city import City
from noirgen.model.dice import shuffled, stream
from noirgen.model.place import Location
from noirgen.model.slots import bind_text
from noirgen.mystery.conclusions import conclusions
from noirgen.mystery.solver import standing
from noirgen.prose.second_person import as_you


def in_view(place: Location, city: City) -> Iterator[Block]:
    """What anyone can see of a Location."""
    yield Block("quote", as_you(place.shots), fixed("row_aloud"))
    for fact in place.facts:
        yield row("fact", fixed("gm_edge", fact=fact.text, action=fixed(f"action_{fact.edge}")))
    here = [each for each in (*city.people, *city.roles, *city.toughs) if each.base == place.id]
    if place.id == city.crime.location and city.crime.victim_is == "free":
        here.insert(0, city.characters[city.crime.victim])
    yield row("here", listed(f"{{{who.id}}}" for who in (*here, place.extra)) + ".")


def locations(city: City) -> Section:
    cards = (
        Card(f"{{{place.id}}}", _remarks(place, city), tuple(_location(place, city)), place.id)
        for place in city.locations
    )
    return Section("locations", fixed("gm_locations"), cards=tuple(cards))


def _remarks(place: Location, city: City) -> str:
    remarks = {
        fixed("gm_belongs", who=place.belongs_to or ""): place.belongs_to,
        fixed("gm_place_of_deed"): place.id == city.case.place != city.crime.location,
        fixed("gm_place_of_clock"): place.id == city.parts["hideout"],
    }
    return " ".join(text for text, holds in remarks.items() if holds)


def _location(place: Location, city: City) -> Iterator[Block]:
    yield from in_view(place, city)
    if place.id == city.crime.location:
        yield Block("quote", as_you(city.crime.scene), fixed("row_scene"))
    held = [(c, way) for c in city.case.clues for way in c.carriers if way.location == place.id]
    for clue, carrier in held:
        text = fixed("gm_clue_at", what=carrier.text, clue=clue.text, leads=_leads(clue, city))
        yield Block("item", text, f"{numbered(clue)}.")
    if not held:
        yield Block("item", fixed("gm_no_clues"))


def _leads(clue: Clue, city: City) -> str:
    who, key = clue.claim.about or "", str(clue.claim.kind)
    held = standing(who, [each.claim for each in city.case.clues])
    if key == "means":
        key += "_has" if held.means else "_lacks"
    elif key == "whereabouts":
        key += "_free" if held.opportunity else "_busy"
    base = city.characters[who].base if who else ""
    return fixed(f"leads_{key}", who=who, there=base or "")


def checklist(city: City) -> Section:
    blocks = [Block("paragraph", fixed("gm_checklist_how"))]
    for each in conclusions(city):
        numbers = listed(clue[1:] for clue in each.clues)
        key = "gm_concludes" if len(each.clues) > 1 else "gm_concludes_one"
        blocks.append(Block("check", fixed(key, conclusion=each.text, numbers=numbers)))
    cards = (_clue_card(clue, city) for clue in city.case.clues)
    return Section("clues", fixed("gm_checklist"), tuple(blocks), tuple(cards))


def _clue_card(clue: Clue, city: City) -> Card:
    kind, about, how = clue.claim.kind, clue.claim.about or "", city.case.how
    ways = shuffled(fixed_lines(f"anywhere_{kind}"), stream(city.seed, "anywhere", kind))
    way = ways[city.suspects.index(about) % len(ways) if about else 0]
    blocks = (
        Block("check", f"{clue.text} {ways_to(clue)}"),
        row("found", as_you(clue.found)),
        *[Block("item", how.answer, how.question)] * (kind == "need"),
        # Gossip about an errand's times is drawn apart from its record, and may give other reasons.
        *[row("told", clue.told)] * (kind != "whereabouts"),
        row("anywhere", bind_text(way, {"who": about, "teller": clue.carriers[-1].teller or ""})),
    )
    note = f"{{{about}}}. " * bool(about) + fixed(f"gm_clue_{kind}")
    return Card(numbered(clue), note, blocks, clue.id)
