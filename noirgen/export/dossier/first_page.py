"""Page one, which stands alone; how to run the evening; and the night of the deed."""

from collections.abc import Iterator
from itertools import groupby

from noirgen.content.notes import fixed, listed
from noirgen.export.notes import (
    as_known_to,
    clearing,
    dateline,
    opening_questions,
    read_aloud,
    tag,
    truth,
)
from noirgen.export.page import Block, Section, columns, labelled, set_at
from noirgen.model.cast import Character, Role
from noirgen.model.city import City
from noirgen.prose.second_person import as_you


def cast_in_order(city: City) -> list[Character]:
    """The victim, the suspects, the law, and then everyone else."""
    first = (city.crime.victim, *city.suspects, city.parts["cop"], city.parts["heavy"])
    every = (*first, *(each.id for each in (*city.roles, *city.people)))
    return [city.characters[who] for who in dict.fromkeys(every)]


def part_of(who: Character, city: City) -> str:
    case = city.case
    if who.id in city.suspects:
        means = case.clue_on("means", who.id).claim.has
        key = "culprit" if not clearing(city, who.id) else "no_time" if means else "no_means"
        picked = [fixed("gm_part_obvious")] * (who.id == case.obvious)
        return " ".join([fixed(f"gm_part_{key}"), *picked])
    if who.id == city.crime.victim:
        return fixed(f"gm_part_victim_{city.crime.victim_is}")
    if who.id == case.obvious:
        return fixed("gm_part_blamed")
    key = next((k for k in ("cop", "heavy", "hunter") if city.parts.get(k) == who.id), "")
    key = key or ("role" if isinstance(who, Role) else "keeper")
    return fixed(f"gm_part_{key}", there=who.base or "")


def first_page(city: City) -> Section:
    blocks = [dateline(city), read_aloud(city), *truth(city)]
    if city.role(city.case.culprit):
        blocks.append(Block("paragraph", fixed("gm_culprit_is_a_role", who=city.case.culprit)))
    blocks.append(Block("subheading", fixed("gm_cast")))
    for who in cast_in_order(city):
        key, title = ("gm_line_role", who.title) if isinstance(who, Role) else ("gm_line", "")
        line = fixed(key, who=who.id, role=title, part=part_of(who, city))
        blocks.append(Block("item", line, f"{tag(who)}."))
    return Section("first", city.title, tuple(blocks))


def seats(city: City) -> Iterator[Block]:
    if city.seats:
        yield Block("subheading", fixed("gm_seats"))
        yield Block("paragraph", fixed("gm_seats_how"))
        yield from (Block("item", seat.question) for seat in city.seats)


def _run_up(city: City) -> Iterator[Block]:
    told = set_at(as_you(city.crime.run_up.text), city.places[city.crime.location])
    yield Block("quote", told, fixed(f"gm_run_up_{city.crime.when}"))
    if city.crime.when == "during":
        yield Block("paragraph", fixed("gm_run_up_ends"))


def _stake(city: City) -> Iterator[Block]:
    """What the lead wants, where it is more than to solve the case."""
    if city.stance != "solve":
        yield Block("paragraph", fixed(f"gm_stance_{city.stance}"))
    if city.stance == "collect":
        admits = fixed("gm_collect_admits") * (city.crime.victim_is == "free")
        yield from labelled("gm_collect", admits=admits)
    if city.stance == "shield":
        hook = city.hook_with(city.case.obvious)
        why = as_known_to(city.lead.id, hook) if hook else fixed("gm_shield_untied")
        yield from labelled("gm_shield", hook=why)


def running_it(city: City) -> Section:
    steps = labelled(
        "gm_running_steps",
        opening=fixed(f"gm_open_{city.crime.when}"),
        count=fixed(f"number_{len(city.suspects)}"),
        names=listed(f"{{{who}}}" for who in city.suspects),
        turn=fixed("gm_clue_number", number="2"),
    )
    # Where the lead is blamed, the turn speaks of them as "you".
    turn_box = "gm_turn_box_blamed" if city.lead_is_blamed else "gm_turn_box"
    blocks = (
        *steps,
        *_run_up(city),
        *_stake(city),
        Block("quote", as_you(city.case.turn_scene), fixed(turn_box)),
        Block("subheading", fixed("gm_questions")),
        *(Block("item", question) for question in opening_questions(city)),
        *seats(city),
    )
    return Section("running", fixed("gm_running"), blocks)


def the_night(city: City) -> Section:
    """Each suspect's claim stands beside the moment that gives it the lie."""
    claims = {
        fixed("timeline_arrives", who=each.id, haunt=each.secret.haunt): each.story
        for each in city.case.suspects
    }
    together = groupby(city.case.timeline, lambda each: (each.time, claims.get(each.text, "")))
    rows = (
        Block("row", cells=(time, " ".join(each.text for each in moments), claim))
        for (time, claim), moments in together
    )
    blocks = (columns("gm_night_columns"), *rows, Block("paragraph", fixed("gm_night_rest")))
    return Section("night", fixed("gm_night"), blocks)
