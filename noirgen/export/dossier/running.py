"""What a GM needs when the players go their own way: the culprit's week, Actions and endings."""

from collections.abc import Iterator
from typing import get_args

from noirgen.content.games import games
from noirgen.content.library import repertoire
from noirgen.content.notes import fixed, fixed_lines
from noirgen.export.dossier.clock import the_clock
from noirgen.export.page import Block, Section, labelled
from noirgen.model.beats import DirectorAction
from noirgen.model.city import City
from noirgen.model.dice import stream
from noirgen.model.slots import bind_text
from noirgen.mystery.solver import standing
from noirgen.prose.second_person import as_you

_READY = 2


def own_rules(city: City) -> Section:
    """What a game or Featurette has that Noir World has not, with any Actions of its places."""
    blocks = list(labelled("gm_own_rules"))
    for action in repertoire(city.stock).actions:
        place = next(each.id for each in city.locations if each.kind in action.needs)
        blocks.append(
            Block("item", action.rule, fixed("gm_place_action", there=place, name=action.name))
        )
    return Section("own", games()[city.game].name, tuple(blocks))


def rules_card() -> Section:
    return Section("rules", fixed("gm_rules"), (*labelled("rules_card"), *labelled("sheet_terms")))


def unchecked(city: City) -> Section:
    case, clock = city.case, city.crime.clock
    means, week = case.clue_on("means", case.culprit), fixed("weekdays").split()
    night = week.index(city.parts["night"])
    steps = labelled(
        "gm_unchecked_steps",
        who=case.culprit,
        there=city.characters[case.culprit].base or "",
        day_2=week[(night + 2) % len(week)],
        day_3=week[(night + 3) % len(week)],
        thing=means.thing,
        number=means.id[1:],
        teller=means.carriers[-1].teller or "",
        arrest=fixed("gm_arrest"),
        lost=clock.lost,
        after=fixed("gm_after_obvious" if case.obvious == case.culprit else "gm_after_other"),
    )
    played = Block("paragraph", fixed("gm_unchecked_role", who=case.culprit))
    blocks = (*[played] * bool(city.role(case.culprit)), *steps, *the_clock(city))
    return Section("unchecked", fixed("gm_unchecked"), blocks)


def director_actions(city: City) -> Section:
    blocks = [Block("paragraph", fixed("gm_director_how"))]
    for action in get_args(DirectorAction):
        ready = _ready(action, city)
        blocks += (Block("item", text, f"{fixed(f'direct_{action}')}.") for text in ready)
    times = (Block("item", as_you(each.told), fixed("gm_trouble_action")) for each in city.troubles)
    return Section("actions", fixed("gm_director"), (*blocks, *times))


def _ready(action: DirectorAction, city: City) -> Iterator[str]:
    """A pay-off is cast from the same stream as its set-up, so that the two agree."""
    key = "set_up" if action == "pay_off" else action
    rng = stream(city.seed, "ready", key)
    kept = [place for place in city.locations[1:] if not place.belongs_to]
    if action == "meanwhile":
        keepers = (city.person(place.person) for place in rng.sample(kept, _READY))
        yield from (each.agenda.move or each.agenda.text for each in keepers if each)
        return
    witnesses = [each.id for each in city.people if each.base and each.id not in city.suspects]
    # What the culprit does is under "If nobody interferes", and nothing here may add to it.
    innocents = [who for who in city.suspects if who != city.case.culprit]
    suspects = [who for who in innocents if not city.role(who)] or innocents
    for line in rng.sample(fixed_lines(f"ready_{key}"), _READY):
        place = rng.choice(kept)
        parts = {
            "there": place.id,
            "keeper": place.host,
            "witness": rng.choice(witnesses or [place.host]),
            "suspect": rng.choice(suspects),
            "spare": fixed("gm_a_stranger"),
        }
        yield bind_text(line.split("|")[-(action == "pay_off")], parts)


def endings(city: City) -> Section:
    case, claims = city.case, [clue.claim for clue in city.case.clues]
    innocents = [who for who in city.suspects if who != case.culprit]
    decoy = max(innocents, key=lambda who: (who == case.obvious, standing(who, claims).proved))
    likely = labelled(
        "gm_likely",
        who=case.culprit,
        scapegoat=decoy if case.obvious == case.culprit else case.obvious,
        decoy=decoy,
        exposed=case.suspect(decoy).secret.exposed,
    )
    last = f"{case.second.question} {case.second.answer}"
    blocks = (*likely, Block("paragraph", last, fixed("gm_last_question")))
    return Section("endings", fixed("gm_endings"), blocks)
