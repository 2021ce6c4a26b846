"""The GM's prep notes, and the case on its own."""

import shlex
from collections.abc import Iterable, Iterator

from noirgen.content.notes import fixed, in_its_words, listed
from noirgen.export.page import Block, worded
from noirgen.model.case import Clue, Suspect
from noirgen.model.cast import Character, Hook, Role, described
from noirgen.model.city import City
from noirgen.mystery.conclusions import Conclusion, conclusions


def command(verb: str, city: City, *more: str) -> str:
    return shlex.join(["noirgen", verb, *city.flags, *more])


def again(verb: str, city: City, *more: str) -> tuple[Block, ...]:
    return Block("paragraph", fixed("gm_again")), Block("command", command(verb, city, *more))


def public_questions(city: City) -> list[str]:
    case, crime = city.case, city.crime
    return [crime.question, case.first.question, crime.clock.question, case.how.question]


def opening_questions(city: City) -> list[str]:
    key = "question_where" if city.stance == "solve" else f"question_{city.stance}"
    return [*public_questions(city), fixed(key, who=city.case.obvious)]


def is_motive(hook: Hook, city: City) -> bool:
    return hook.secret and city.crime.victim in hook.between


@in_its_words
def city_notes(city: City) -> tuple[Block, ...]:
    parts = (_masthead(city), _crime(city), _places(city), _roles(city), _truth_in_brief(city))
    return _worded(city, "city", parts)


@in_its_words
def crime_notes(city: City) -> tuple[Block, ...]:
    return _worded(city, "crime", (_masthead(city), _crime(city), _whole_case(city)))


def _worded(city: City, verb: str, parts: Iterable[Iterable[Block]]) -> tuple[Block, ...]:
    return (*worded((block for part in parts for block in part), city), *again(verb, city))


def _heading(key: str) -> Block:
    return Block("heading", fixed(key))


def dateline(city: City) -> Block:
    kinds = listed(city.crime.kinds)
    place = fixed("gm_place", season=city.season, year=str(city.year), kinds=kinds)
    return Block("paragraph", " ".join(trouble.text for trouble in city.troubles), place)


def _masthead(city: City) -> Iterator[Block]:
    yield Block("title", city.title)
    yield dateline(city)


def read_aloud(city: City) -> Block:
    return Block("quote", f"{city.crime.text} {city.crime.apparent}", fixed("gm_read_aloud"))


def _crime(city: City) -> Iterator[Block]:
    yield _heading("gm_crime")
    if city.crime.when == "during":
        yield Block("paragraph", fixed("gm_during"))
    yield read_aloud(city)
    if city.roles:
        yield Block("paragraph", fixed(f"gm_stance_{city.stance}"))
    yield from (Block("item", question) for question in opening_questions(city))


def tag(who: Character) -> str:
    return fixed("gm_tag", who=who.id, pronouns=who.pronouns, age=str(who.age))


def billed(who: Character, city: City) -> str:
    key = "gm_person_at" if who.base else "gm_person"
    if who.id == city.crime.victim:
        key = f"gm_victim_{city.crime.victim_is}"
    return fixed(key, tag=tag(who), who=who.id, there=who.base or "")


def _places(city: City) -> Iterator[Block]:
    yield _heading("gm_locations")
    for place in city.locations:
        owner = [fixed("gm_belongs", who=place.belongs_to)] if place.belongs_to else []
        facts = " ".join([*(fact.text for fact in place.facts), *owner])
        yield Block("item", facts, f"{{{place.id}}}.")
    yield _heading("gm_people")
    yield from (Block("item", each.agenda.text, billed(each, city)) for each in city.people)


def hook_line(hook: Hook) -> str:
    return f"{hook.text} {fixed('gm_secret_hook')}" if hook.secret else hook.text


def as_known_to(who: str, hook: Hook) -> str:
    return hook.cover if hook.cover and hook.between[0] != who else hook_line(hook)


def _roles(city: City) -> Iterator[Block]:
    if city.roles:
        yield _heading("gm_roles")
        yield from (Block("item", _sheet(r), f"{tag(r)}, the {r.title}.") for r in city.roles)
        yield _heading("gm_hooks")
    else:
        yield _heading("gm_seats")
        yield Block("paragraph", fixed("gm_seats_how"))
        yield from (Block("item", seat.question) for seat in city.seats)
    yield from (Block("item", hook_line(h)) for h in city.hooks if not is_motive(h, city))


def signed(role: Role) -> dict[str, str]:
    return {key: f"{value:+}" for key, value in role.motivations.items()}


def _sheet(role: Role) -> str:
    return fixed(
        "gm_sheet",
        **signed(role),
        secret=role.secret.text,
        goal=role.goal.text,
        things=", ".join(map(described, role.belongings)) or fixed("page_nothing"),
        actions=", ".join(action.name for action in role.actions),
    )


def truth(city: City) -> Iterator[Block]:
    case = city.case
    scheme = fixed("gm_scheme", who=case.culprit, scheme=case.scheme_name)
    yield Block("paragraph", case.text, scheme)
    proof = fixed("gm_turn_proof", clue=case.clue_on("when").text)
    turn = f"{case.first.question} {case.first.answer} {proof}"
    yield Block("paragraph", turn, fixed("gm_turn"))


def clearing(city: City, who: str) -> Conclusion | None:
    return next((c for c in conclusions(city) if (c.kind, c.about) == ("clears", who)), None)


def _truth_in_brief(city: City) -> Iterator[Block]:
    case = city.case
    yield _heading("gm_truth")
    yield from truth(city)
    yield Block("paragraph", sourced(case.clue_on("need")), fixed("gm_clue_need"))
    for who in city.suspects:
        if cleared := clearing(city, who):
            standing = fixed("gm_cleared", clue=sourced(case.clue(cleared.clues[-1])))
        else:
            proof = (case.clue_on("means", who), case.clue_on("whereabouts", who))
            standing = " ".join([fixed("gm_guilty"), *map(sourced, proof)])
        yield Block("item", f"{case.clue_on('motive', who).text} {standing}", f"{{{who}.full}}.")
    yield Block("paragraph", fixed("gm_more"))


def _whole_case(city: City) -> Iterator[Block]:
    case = city.case
    yield _heading("gm_truth")
    yield from truth(city)
    yield _heading("gm_deed_clues")
    yield from (_clue(clue) for clue in case.clues if not clue.claim.about)
    yield _heading("gm_suspects")
    for suspect in case.suspects:
        yield from _suspect(city, suspect)
    yield _heading("gm_timeline")
    yield from (Block("item", moment.text, f"{moment.time}.") for moment in case.timeline)


def _suspect(city: City, suspect: Suspect) -> Iterator[Block]:
    yield Block("subheading", billed(city.characters[suspect.id], city))
    cleared = clearing(city, suspect.id)
    verdict = cleared.text if cleared else fixed("gm_guilty")
    hides = fixed("gm_hides", secret=suspect.secret.text)
    yield Block("paragraph", f"{suspect.story} {hides}", verdict)
    yield from (_clue(clue) for clue in city.case.clues if clue.claim.about == suspect.id)


def ways_to(clue: Clue) -> str:
    ways = (fixed("gm_carrier", what=each.text, there=each.location) for each in clue.carriers)
    return fixed("gm_from", ways="; or ".join(ways))


def sourced(clue: Clue) -> str:
    return f"{clue.text} {ways_to(clue)}"


def _clue(clue: Clue) -> Block:
    return Block("item", sourced(clue), fixed(f"gm_clue_{clue.claim.kind}"))
