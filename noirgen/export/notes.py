"""The GM's prep notes, and the case on its own."""

import shlex
from collections.abc import Iterable, Iterator

from noirgen.content.wording import fixed, listed
from noirgen.export.page import Block
from noirgen.model.case import Clue, Suspect
from noirgen.model.cast import Character, Role, described
from noirgen.model.city import City
from noirgen.model.slots import capital
from noirgen.mystery.conclusions import Conclusion, conclusions
from noirgen.prose.names import fill


def command(verb: str, city: City, *more: str) -> str:
    return shlex.join(["noirgen", verb, *city.flags, *more])


def opening_questions(city: City) -> list[str]:
    case, crime = city.case, city.crime
    own = fixed(
        "question_where" if city.stance == "solve" else f"question_{city.stance}", who=case.obvious
    )
    return [crime.question, case.first.question, crime.clock.question, case.how.question, own]


def city_notes(city: City) -> list[Block]:
    parts = (_masthead(city), _crime(city), _places(city), _roles(city), _truth_in_brief(city))
    return _worded(city, "city", parts)


def crime_notes(city: City) -> list[Block]:
    return _worded(city, "crime", (_masthead(city), _crime(city), _whole_case(city)))


def _worded(city: City, verb: str, parts: Iterable[Iterable[Block]]) -> list[Block]:
    blocks = [
        Block(block.kind, fill(block.text.replace(" // ", " "), city), fill(block.label, city))
        for part in parts
        for block in part
    ]
    return [*blocks, Block("paragraph", fixed("gm_again")), Block("command", command(verb, city))]


def _heading(key: str) -> Block:
    return Block("heading", fixed(key))


def _masthead(city: City) -> Iterator[Block]:
    yield Block("title", city.title)
    place = fixed("gm_place", year=str(city.year), kinds=listed(city.crime.kinds))
    yield Block("paragraph", city.times, place)


def _crime(city: City) -> Iterator[Block]:
    crime = city.crime
    yield _heading("gm_crime")
    if crime.when == "during":
        yield Block("paragraph", fixed("gm_during"))
    yield Block("paragraph", f"{crime.text} {crime.apparent}", fixed("gm_read_aloud"))
    yield Block("paragraph", fixed(f"gm_stance_{city.stance}"))
    yield from (Block("item", question) for question in opening_questions(city))


def _tag(who: Character) -> str:
    return fixed("gm_tag", who=who.id, pronouns=who.pronouns, age=str(who.age))


def _places(city: City) -> Iterator[Block]:
    yield _heading("gm_locations")
    for place in city.locations:
        owner = [fixed("gm_belongs", who=place.belongs_to)] if place.belongs_to else []
        facts = " ".join([*(fact.text for fact in place.facts), *owner])
        yield Block("item", facts, f"{{{place.id}}}.")
    yield _heading("gm_people")
    for person in city.people:
        key = "gm_person_at" if person.base else "gm_person"
        if person.id == city.crime.victim:
            key = f"gm_victim_{city.crime.victim_is}"
        who = fixed(key, tag=_tag(person), who=person.id, there=person.base or "")
        yield Block("item", person.agenda.text, who)


def _roles(city: City) -> Iterator[Block]:
    yield _heading("gm_roles")
    for role in city.roles:
        yield Block("item", _sheet(role), f"{_tag(role)}, the {role.role}.")
    yield _heading("gm_hooks")
    for hook in city.hooks:
        if all(map(city.role, hook.between)) or not hook.secret:
            yield Block("item", hook.text + (f" {fixed('gm_secret_hook')}" if hook.secret else ""))


def _sheet(role: Role) -> str:
    return fixed(
        "gm_sheet",
        **{key: f"{value:+}" for key, value in role.motivations.items()},
        secret=role.secret.text,
        goal=role.goal.text,
        things=", ".join(map(described, role.belongings)),
        actions=", ".join(action.name for action in role.actions),
    )


def _truth(city: City) -> Iterator[Block]:
    case = city.case
    yield _heading("gm_truth")
    yield Block(
        "paragraph", case.text, fixed("gm_scheme", who=case.culprit, scheme=case.scheme_name)
    )
    turn = f"{case.first.question} {case.first.answer} {case.clue_on('when').text}"
    yield Block("paragraph", turn, fixed("gm_turn"))


def _clearing(city: City, who: str) -> Conclusion | None:
    return next((c for c in conclusions(city) if (c.kind, c.about) == ("clears", who)), None)


def _truth_in_brief(city: City) -> Iterator[Block]:
    yield from _truth(city)
    case = city.case
    yield Block("paragraph", _sourced(case.clue_on("need")), fixed("gm_clue_need"))
    for who in city.suspects:
        if clearing := _clearing(city, who):
            standing = fixed("gm_cleared", clue=_sourced(case.clue(clearing.clues[-1])))
        else:
            proof = (case.clue_on("means", who), case.clue_on("whereabouts", who))
            standing = " ".join([fixed("gm_guilty"), *map(_sourced, proof)])
        yield Block("item", f"{case.clue_on('motive', who).text} {standing}", f"{{{who}.full}}.")
    yield Block("paragraph", fixed("gm_more"))


def _whole_case(city: City) -> Iterator[Block]:
    case = city.case
    yield from _truth(city)
    yield _heading("gm_deed_clues")
    yield from (_clue(clue) for clue in case.clues if not clue.claim.about)
    yield _heading("gm_suspects")
    for suspect in case.suspects:
        yield from _suspect(city, suspect)
    yield _heading("gm_timeline")
    yield from (Block("item", moment.text, capital(f"{moment.time}.")) for moment in case.timeline)


def _suspect(city: City, suspect: Suspect) -> Iterator[Block]:
    who = city.characters[suspect.id]
    yield Block(
        "subheading", fixed("gm_person_at", tag=_tag(who), who=who.id, there=who.base or "")
    )
    clearing = _clearing(city, who.id)
    verdict = clearing.text if clearing else fixed("gm_guilty")
    yield Block(
        "paragraph", f"{suspect.story} {fixed('gm_hides', secret=suspect.secret.text)}", verdict
    )
    yield from (_clue(clue) for clue in city.case.clues if clue.claim.about == who.id)


def _sourced(clue: Clue) -> str:
    ways = (fixed("gm_carrier", what=each.text, there=each.location) for each in clue.carriers)
    return f"{clue.text} {fixed('gm_from', ways='; or '.join(ways))}"


def _clue(clue: Clue) -> Block:
    return Block("item", _sourced(clue), fixed(f"gm_clue_{clue.claim.kind}"))
