"""Puts Roles, Hooks, Locations and People together around the place of the Crime."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from noirgen.city.hooks import tie_hooks
from noirgen.city.picks import Picks
from noirgen.city.places import (
    build_location,
    build_person,
    choose_places,
    home_sheet,
    nameless,
    own_place,
    site_of,
)
from noirgen.city.roles import cast_role
from noirgen.content.notes import fixed
from noirgen.content.sheets import EntrySheet, PersonSheet, RoleSheet, TroubleSheet
from noirgen.content.wording import Dealer
from noirgen.model.cast import Agenda, Person, Role
from noirgen.model.city import Town
from noirgen.model.dice import shuffled, stream
from noirgen.model.place import Location

# "surgery behind the bird shop" suits a sheet, but a Location is named in every other line.
_GIST = re.compile(" (?:behind|with|over|at|on|above|under|in) ")
TOWN_PARTS = (
    "victim", "cop", "heavy", "lead", "site", "city", "miss", "night", "next_day", "deadline",
    "nerves", "silver", "golden", "partner",
)  # fmt: skip
_TOUGHS = 2
_REGULARS = 2
_TROUBLED_KEEPERS = 2
_DAYS_TO_DEADLINE, _WORKDAYS = 4, 5


def build_town(
    seed: str,
    sheets: Sequence[RoleSheet],
    entry: EntrySheet,
    troubles: Sequence[TroubleSheet],
    picks: Picks | None,
    words: Dealer,
) -> Town:
    """With no `picks` the Roles are left to a table, and two regulars stand in for them."""
    rng = stream(seed, "town")
    game, site = words.library.game, site_of(entry, words)
    places = choose_places(sheets, site, rng, words)
    if picks and picks.location:
        places[0] = own_place(picks.location, picks.fact, words)
    places.insert(0, site)
    locations = [
        build_location(n, s, f"p{n}" if s.keepers else None, None, words)
        for n, s in enumerate(places, 1)
    ]
    roles = cast_roles(seed, sheets, picks, locations, words) if picks else []

    kept = enumerate((each for each in places if each.keepers), 1)
    keepers = [words.pick(each.keepers, stream(seed, "keeper", n)) for n, each in kept]
    caught_up = shuffled(range(1, len(keepers)), rng)[:_TROUBLED_KEEPERS]
    for at, trouble in zip(caught_up, troubles, strict=False):
        if not places[at].fixed:
            keepers[at] = replace(keepers[at], agenda=trouble.agenda)
    based: list[tuple[PersonSheet, str | None]] = [
        (keeper, f"l{n}") for n, keeper in enumerate(keepers, 1)
    ]
    if not picks:
        based += [(regular(s, rng, words), f"l{n}") for n, s in enumerate(sheets[:_REGULARS], 2)]
    law = (words.pick(each, rng) for each in (words.library.cops, words.library.heavies))
    people = _people([*based, *((each, None) for each in (entry.victim, *law))], roles, rng, words)

    haunts = rng.sample(locations[1 : len(places)], _TOUGHS)
    toughs = [nameless(f"x{90 + n}", words.phrase("tough"), at.id) for n, at in enumerate(haunts)]
    # Offices must be open on the morning after, and courts on the day of the deadline.
    week = fixed("weekdays").split()
    night = rng.randrange(_WORKDAYS - 1)
    night, deadline = game.days or (night, night + _DAYS_TO_DEADLINE)
    parts = dict(zip(("victim", "cop", "heavy"), (each.id for each in people[-3:]), strict=True))
    parts |= ({"lead": roles[0].id} if roles else {}) | {
        "site": locations[0].id,
        "city": words.phrase("city"),
        "miss": words.library.era.miss,
        "night": week[night],
        "next_day": week[night + 1],
        "deadline": week[deadline if deadline < _WORKDAYS else 0],
    }
    hooks = tie_hooks(roles, picks.hooks, stream(seed, "hooks"), words) if picks else []
    parts |= {role.part: role.id for role in roles if role.part in TOWN_PARTS}
    if game.partner:
        warmth = {who: hook.side.warmth for hook in hooks if hook.side for who in hook.between}
        parts["partner"] = max((role.id for role in roles[1:]), key=lambda r: warmth.get(r, 0))
    return Town(
        roles=tuple(roles),
        hooks=tuple(hooks),
        locations=tuple(locations),
        people=tuple(people),
        toughs=tuple(toughs),
        parts=parts,
    )


def cast_roles(
    seed: str, sheets: Sequence[RoleSheet], picks: Picks, locations: list[Location], words: Dealer
) -> list[Role]:
    """Any Belonging that is a Location is added to `locations`."""
    haunts = [place for place in locations if place.kind == words.library.game.base]
    haunts, roles = haunts or locations[1:], []
    for at, sheet in enumerate(sheets):
        twins, own = sheets[:at].count(sheet), Picks() if at else picks
        role = cast_role(f"r{at + 1}", sheet, twins, own, seed, words)
        roles.append(_housed(role, haunts[at % len(haunts)], locations, words))
    return roles


def regular(sheet: RoleSheet, rng: Random, words: Dealer) -> PersonSheet:
    """A Person of a Role's trade, whose agenda is one of its Goals."""
    agenda = Agenda(text=fixed("goal_wants", goal=words.pick(sheet.goals, rng).wish))
    trade = words.say(sheet.trades)
    return PersonSheet(
        trade=trade, ages=sheet.ages, looks=sheet.looks, busy=sheet.busy, agenda=agenda
    )


def _people(
    sheets: list[tuple[PersonSheet, str | None]], roles: list[Role], rng: Random, words: Dealer
) -> list[Person]:
    """Their agendas are spread over everyone who can be found somewhere."""
    ids = [f"p{n}" for n in range(1, len(sheets) + 1)]
    found = [who for who, (_, base) in zip(ids, sheets, strict=True) if base]
    targets = shuffled([role.id for role in roles[1:]] + found, rng)
    people = []
    for who, (sheet, base) in zip(ids, sheets, strict=True):
        target = next(each for each in targets if each != who)
        targets.append(targets.pop(targets.index(target)))
        people.append(build_person(who, sheet, base, target, rng, words))
    return people


def _housed(role: Role, haunt: Location, locations: list[Location], words: Dealer) -> Role:
    """A Role is found at their haunt, unless a Belonging adds a Location of their own."""
    owned = next((each for each in role.belongings if each.place), None)
    if not owned:
        return replace(role, base=haunt.id)
    name = fixed("home_name", home=_GIST.split(owned.name)[0])
    sheet, seen = (
        home_sheet(owned.place, words),
        {place.facts[0].edge for place in locations if place.belongs_to},
    )
    # Two homes in one City do not have the same Fact.
    facts = tuple(fact for fact in sheet.facts if fact.edge not in seen)
    sheet = replace(sheet, names=name, facts=facts or sheet.facts)
    home = build_location(len(locations) + 1, sheet, None, role.id, words)
    locations.append(home)
    return replace(role, base=home.id)
