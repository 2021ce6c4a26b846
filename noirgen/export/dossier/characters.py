"""A card for each character: look, voice, want, Secret, lie, and what breaks it."""

from collections.abc import Iterator
from itertools import cycle

from noirgen.content.notes import fixed, fixed_lines
from noirgen.export.dossier.answers import answered
from noirgen.export.dossier.first_page import cast_in_order, part_of
from noirgen.export.notes import hook_line, is_motive, ways_to
from noirgen.export.page import Block, Card, Section, answers, row
from noirgen.model.case import Clue, Suspect
from noirgen.model.cast import Character, Person, Role
from noirgen.model.city import City
from noirgen.model.dice import shuffled, stream
from noirgen.mystery.errands import errand_of, had_the_time, side_of
from noirgen.mystery.night import clock_time
from noirgen.prose.second_person import as_you


def is_late(clue: Clue) -> bool:
    return clue.claim.kind in ("when", "whereabouts")


def numbered(clue: Clue) -> str:
    return fixed("gm_clue_late" if is_late(clue) else "gm_clue_number", number=clue.id[1:])


def cited(clue: Clue) -> str:
    return f"{clue.text} ({numbered(clue)}.)"


def known_to(who: str, city: City) -> list[Clue]:
    return [clue for clue in city.case.clues if clue.carriers[-1].teller == who]


def card_for(who: Character, blocks: list[Block]) -> Card:
    key = "role" if isinstance(who, Role) else "person" if who.base else "roaming"
    note = fixed(
        f"gm_card_{key}",
        who=who.id,
        role=who.title if isinstance(who, Role) else "",
        pronouns=who.pronouns,
        age=str(who.age),
        there=who.base or "",
    )
    return Card(f"{{{who.id}.full}}", note, tuple(blocks), who.id)


def voice(who: Character, city: City) -> Block:
    alike = [each.id for each in (*city.people, *city.roles) if each.manner == who.manner]
    ways = shuffled(fixed_lines(f"voice_{who.manner}"), stream(city.seed, "voice", who.manner))
    return row("voice", ways[alike.index(who.id) % len(ways)])


def characters(city: City) -> Section:
    alibis = cycle(shuffled(fixed_lines("gm_alibis"), stream(city.seed, "bystanders")))
    cards = []
    for who in sorted(cast_in_order(city), key=lambda c: c.id not in city.suspects):
        dead = who.id == city.crime.victim and city.crime.victim_is == "dead"
        blocks = [row("part", part_of(who, city)), row("look", as_you(who.look))]
        blocks += [] if dead else [voice(who, city)]
        if isinstance(who, Role | Person):
            blocks.append(row("wants", who.goal.text if isinstance(who, Role) else who.agenda.text))
        if who.id in city.suspects:
            blocks += _suspect(city.case.suspect(who.id), city)
        else:
            blocks += _bystander(who, city, fixed("gm_night_off", who=who.id, alibi=next(alibis)))
        if who.id == city.case.obvious:
            blocks.append(row("blamed", city.case.account))
        own = (h for h in city.hooks if h.between[0] == who.id and not is_motive(h, city))
        if hooks := " ".join(map(hook_line, own)):
            blocks.append(row("hooks", hooks))
        cards.append(card_for(who, blocks))
    return Section("characters", fixed("gm_characters"), cards=tuple(cards))


def _suspect(suspect: Suspect, city: City) -> Iterator[Block]:
    case, who = city.case, suspect.id
    breaks = case.clue_on("break", who)
    yield row("motive", cited(case.clue_on("motive", who)))
    yield row("asked", as_you(suspect.entrance))
    yield from answers(suspect.asked)
    yield row("means", cited(case.clue_on("means", who)))
    yield row("says", as_you(suspect.says))
    yield row("secret", suspect.secret.text)
    yield row("breaks", f"{cited(breaks)} {ways_to(breaks)}")
    yield row("broken", as_you(suspect.secret.crack))
    yield Block("item", at_the_hour(suspect, city), fixed("row_hour", hour=clock_time(case.hour)))
    if who == case.culprit:
        # Where the lead is blamed, the confession is made to their face.
        to = [fixed("gm_to_the_blamed")] * city.lead_is_blamed
        money = fixed("truth_collect", culprit=who) * (city.stance == "collect")
        rest = f"{case.loose_end} {money}".strip()
        besides = [fixed("gm_admits_too", truth=rest)] * bool(rest)
        told = map(as_you, (suspect.confession, case.confession))
        yield row("confesses", " ".join([*to, *told, *besides]))


def at_the_hour(suspect: Suspect, city: City) -> str:
    case = city.case
    free = had_the_time(case, suspect.id)
    if case.reasoning == "telephone":
        key = "call" if suspect.id == case.culprit else "phone" if free else "no_phone"
    elif free:
        key = "culprit" if suspect.id == case.culprit else "free"
    else:
        key = side_of(case, suspect.id)
    return fixed(f"gm_hour_{key}", there=case.place, **errand_of(case, suspect.id))


def _bystander(who: Character, city: City, alibi: str) -> Iterator[Block]:
    part = next((key for key in ("cop", "heavy") if city.parts[key] == who.id), "")
    if who.id == city.crime.victim:
        yield row("knows", fixed(f"gm_victim_knows_{city.crime.victim_is}"))
        return
    night = None
    if isinstance(who, Role):
        yield row("secret", who.secret.text)
        alibi = fixed(
            "gm_blamed_night" if who.id == city.case.obvious else "gm_role_night", who=who.id
        )
    elif part == "cop":
        alibi = fixed("gm_cop_night")
    elif who.id == city.places[city.crime.location].host:
        night = answered(city.case.asked, city).get(fixed("gm_who_was_there"))
    yield night or row("night", alibi)
    knows = " ".join(map(cited, known_to(who.id, city)))
    yield row("knows", knows or fixed(f"gm_{part}_knows" if part else "gm_knows_nothing"))
