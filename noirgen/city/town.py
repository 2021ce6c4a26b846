"""Puts Roles, Hooks, Locations and People together around the place of the Crime."""

import re
from collections.abc import Sequence
from dataclasses import replace

from noirgen.city.hooks import tie_hooks
from noirgen.city.picks import Picks
from noirgen.city.places import (
    build_location,
    build_person,
    choose_places,
    home_sheet,
    nameless,
    own_place,
)
from noirgen.city.roles import cast_role
from noirgen.content.sheets import EraSheet, LocationSheet, PersonSheet, RoleSheet
from noirgen.content.wording import Wording, fixed
from noirgen.model.cast import Person, Role
from noirgen.model.city import Town
from noirgen.model.dice import shuffled, stream
from noirgen.model.place import Location

# "surgery behind the bird shop" suits a sheet, but a Location is named in every other line.
_GIST = re.compile(" (?:behind|with|over|at|on) ")
_TOUGHS = 2
_DAYS_TO_DEADLINE = 4


def build_town(
    seed: str,
    era: EraSheet,
    sheets: Sequence[RoleSheet],
    site: LocationSheet,
    victim: PersonSheet,
    picks: Picks,
    words: Wording,
) -> Town:
    rng = stream(seed, "town")
    places = [site, *choose_places(era.id, sheets, rng)]
    if picks.location:
        places[1] = own_place(era.id, picks.location, picks.fact)
    locations = [build_location(n, s, f"p{n}", None, words) for n, s in enumerate(places, 1)]
    roles = []
    for at, sheet in enumerate(sheets):
        twins, own = sheets[:at].count(sheet), Picks() if at else picks
        role = cast_role(f"r{at + 1}", sheet, twins, own, seed, words)
        roles.append(_housed(role, locations[at + 1], locations, era, words))

    keepers = [
        (rng.choice(words.allowed(place.keepers)), f"l{n}") for n, place in enumerate(places, 1)
    ]
    others = [
        (victim, None),
        (rng.choice(words.allowed(era.cops)), None),
        (rng.choice(words.allowed(era.heavies)), None),
    ]
    ids = [f"p{n}" for n in range(1, len(keepers) + len(others) + 1)]
    targets = shuffled([role.id for role in roles[1:]] + ids[: len(keepers)], rng)
    people: list[Person] = []
    for who, (person, base) in zip(ids, [*keepers, *others], strict=True):
        target = next(each for each in targets if each != who)
        targets.append(targets.pop(targets.index(target)))
        people.append(build_person(who, person, base, target, rng, words))

    haunts = rng.sample(locations[1 : len(places)], _TOUGHS)
    toughs = [nameless(f"x{90 + n}", words.phrase("tough"), at.id) for n, at in enumerate(haunts)]
    week = fixed("weekdays").split()
    night = rng.randrange(len(week))
    parts = dict(zip(("victim", "cop", "heavy"), ids[-len(others) :], strict=True)) | {
        "lead": roles[0].id,
        "site": locations[0].id,
        "city": words.say(era.cities),
        "night": week[night],
        "next_day": week[(night + 1) % len(week)],
        "deadline": week[(night + _DAYS_TO_DEADLINE) % len(week)],
    }
    return Town(
        roles=tuple(roles),
        hooks=tuple(tie_hooks(roles, picks.hooks, stream(seed, "hooks"), words)),
        locations=tuple(locations),
        people=tuple(people),
        toughs=tuple(toughs),
        parts=parts,
    )


def _housed(
    role: Role, haunt: Location, locations: list[Location], era: EraSheet, words: Wording
) -> Role:
    """A Role is found at their haunt, unless a Belonging adds a Location of their own."""
    owned = next((each for each in role.belongings if each.place), None)
    if not owned:
        return replace(role, base=haunt.id)
    sheet = replace(
        home_sheet(era.id, owned.place), names=fixed("home_name", home=_GIST.split(owned.name)[0])
    )
    home = build_location(len(locations) + 1, sheet, None, role.id, words)
    locations.append(home)
    return replace(role, base=home.id)
