"""A sheet for each Role, to hand to its player."""

from collections.abc import Iterator
from typing import Literal

from noirgen.content.notes import fixed
from noirgen.export.dossier.characters import card_for, is_late, known_to
from noirgen.export.notes import as_known_to, is_motive, signed
from noirgen.export.page import Block, Card, Section, row
from noirgen.model.case import Clue
from noirgen.model.cast import Role, described
from noirgen.model.city import City
from noirgen.mystery.errands import errand_of
from noirgen.prose.second_person import as_you

# The Role's part in the case as well as its own Secrets; those alone; or only what all may see.
Secrets = Literal["all", "own", "none"]


def role_sheets(city: City, secrets: Secrets) -> Section:
    cards = (card_for(role, list(_sheet(role, city, secrets))) for role in city.roles)
    # In the whole dossier a Role's name leads to the GM's card for it, not to its sheet.
    own = (Card(c.title, c.note, c.blocks, "" if secrets == "all" else c.anchor) for c in cards)
    return Section("sheets", fixed("gm_sheets"), cards=tuple(own))


def _sheet(role: Role, city: City, secrets: Secrets) -> Iterator[Block]:
    things = ", ".join(map(described, role.belongings))
    if role.part:
        yield Block("item", fixed(f"sheet_{role.part}"), f"{role.title}.")
    else:
        yield row("motivations", fixed("sheet_numbers", **signed(role)))
        yield row("belongings", f"{things or fixed('page_nothing')}.")
    yield from (Block("item", action.rule, f"{action.name}.") for action in role.actions)
    for hook in city.hooks:
        hidden = hook.secret and secrets == "none"
        if role.id in hook.between and not hidden and not is_motive(hook, city):
            yield row("hook", as_known_to(role.id, hook))
    if secrets != "none":
        yield row("goal", role.goal.text)
        yield row("secret", role.secret.text)
    if secrets == "all" and role is city.lead and city.stance != "solve":
        yield row("stake", fixed(f"gm_stance_{city.stance}"))
    if secrets == "all":
        yield from _part_in_it(role, city)


def _as_it_opens(known: list[Clue]) -> str:
    """A sheet is read before play, so it holds back the turn and what follows from it."""
    early = [clue.text for clue in known if not is_late(clue)]
    more = [fixed("sheet_late")] * (len(early) < len(known))
    return " ".join([*[fixed("sheet_knows")] * bool(early), *early, *more])


def _part_in_it(role: Role, city: City) -> Iterator[Block]:
    case = city.case
    blamed, guilty = role.id == case.obvious, role.id == case.culprit
    key = "suspect" if role.id in city.suspects else "innocent" if blamed else "clear"
    verdict = fixed("sheet_guilty" if guilty else f"sheet_{key}", truth=case.text)
    yield Block("quote", verdict, fixed("row_crime"))
    if guilty:
        yield row("plan", fixed("sheet_plan", question=city.crime.clock.question))
    if blamed:
        yield row("blamed", case.account or fixed("sheet_blamed"))
    if role.id in city.suspects:
        yield from _under_suspicion(role, city)
    elif known := known_to(role.id, city):
        yield row("knows", _as_it_opens(known))


def _under_suspicion(role: Role, city: City) -> Iterator[Block]:
    case, suspect = city.case, city.case.suspect(role.id)
    facts = (case.clue_on(kind, role.id).text for kind in ("motive", "means"))
    yield row("admits", " ".join(facts))
    why = "" if suspect.secret.text == role.secret.text else suspect.secret.text + " "
    yield row("night", fixed("sheet_errand", secret=why, **errand_of(city.case, suspect.id)))
    yield row("story", fixed("sheet_story", story=suspect.story))
    yield row("broken", as_you(suspect.secret.crack))
