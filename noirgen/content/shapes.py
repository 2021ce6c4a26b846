"""What each kind of sheet must have, and refer to, for it to be dealt."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import MISSING, fields, is_dataclass
from typing import get_args

from noirgen.content import sheets
from noirgen.content.lint import Lint, nameless
from noirgen.model.beats import Beat
from noirgen.model.cast import AGES, Purse
from noirgen.model.errors import nearest

Fault = tuple[str, str]
_FEWEST = {"has": 3, "lacks": 2, "actions": 2}
_YOUNGEST, _OLDEST = 18, 110
_HOMES = ("", "office", "rooms", "house")


def misshapen(sheet: object, lint: Lint) -> Iterator[Fault]:
    whole = lint.whole
    yield from _gaps(sheet, "")
    roles, crimes = lint.ids["roles"], lint.ids["crimes"]
    if crime := getattr(sheet, "crime", None):
        anything = ["any"] * (not isinstance(sheet, sheets.EntrySheet))
        yield from _among(".crime", [crime], crimes + anything)
    if barred := getattr(sheet, "not_with", ()):
        known = [*lint.ids["schemes"], *lint.ids["entries"], *lint.ids["tellings"]]
        yield from _among(".not_with", barred, known)
    for key in ("not_a", "not_b"):
        yield from _among(f".{key}", getattr(sheet, key, ()), roles)
    yield from _among(".not_for", getattr(sheet, "not_for", ()), [*roles, *AGES, *get_args(Purse)])
    match sheet:
        case sheets.LocationSheet():
            yield from _location(sheet, "", roles)
        case sheets.RoleSheet():
            yield from _role(sheet)
        case sheets.Kit():
            yield from _among(".roles", sheet.roles, roles)
        case sheets.EntrySheet():
            yield from _entry(sheet, whole)
        case sheets.SchemeSheet() | sheets.TellingSheet():
            yield from _scheme(sheet, whole)
        case sheets.HookSheet() if sheet.roles == 2 and not sheet.as_b:
            yield ".as_b", "it is missing. Add the Hook as the other end lives it."
        case Beat() if not sheet.id or (sheet.where == "cutaway" and not sheet.label):
            yield "", "a beat needs an id, and a cutaway a label too. Add it."


def _ids(some: Iterable[object]) -> list[str]:
    return [getattr(each, "id", "") for each in some]


def _among(key: str, values: Iterable[str], known: Sequence[str]) -> Iterator[Fault]:
    for value in values:
        if value not in known:
            yield key, f'no "{value}". {nearest(value, filter(None, known))}'


def _gaps(thing: object, path: str) -> Iterator[Fault]:
    """Whatever has no default must not be left empty, and a range must run forwards."""
    if isinstance(thing, tuple):
        for at, each in enumerate(thing, 1):
            yield from _gaps(each, f"{path}[{at}]")
    for field in fields(thing) if is_dataclass(thing) else ():
        value, key = getattr(thing, field.name), f"{path}.{field.name}"
        needed, fewest = field.default is MISSING, _FEWEST.get(field.name, 1)
        if needed and isinstance(value, str) and not value.strip():
            yield key, "it is empty. Write something."
        if needed and isinstance(value, tuple) and len(value) < fewest:
            yield key, f"it has too few. Give at least {fewest}."
        # A victim may be a child. Anyone else may be tied to a lover.
        adult = field.name == "ages" and "victim" not in path
        if field.name in ("ages", "years", "older_by") and value[0] > value[1]:
            yield key, "it runs backwards. Put the smaller number first."
        elif adult and not _YOUNGEST <= value[0] <= value[1] <= _OLDEST:
            yield key, f"it is out of range. Keep ages from {_YOUNGEST} to {_OLDEST}."
        if value and not isinstance(value, str):
            yield from _gaps(value, key)


def _location(sheet: sheets.LocationSheet, path: str, roles: list[str]) -> Iterator[Fault]:
    yield from _among(f"{path}.regulars", sheet.regulars, roles)
    yield from ((f"{path}.extras", fault) for fault in nameless(sheet.extras))
    if sheet.belonging:
        yield from _among(f"{path}.id", [sheet.id], _HOMES)
        return
    if not sheet.names.strip() and sheet.id != "own":
        yield f"{path}.names", "it is missing. Give the place at least one name."
    if not sheet.keepers and not sheet.fixed:
        yield f"{path}.keepers", "it is missing. Add the Person who keeps the place."
    for at, keeper in enumerate(sheet.keepers, 1):
        if not keeper.busy.strip():
            yield f"{path}.keepers[{at}].busy", "it is missing. Say what they are found doing."


def _role(sheet: sheets.RoleSheet) -> Iterator[Fault]:
    if not 0 < sheet.picks <= len(sheet.belongings):
        yield ".picks", "there are not that many Belongings. Add more, or pick fewer."
    if any(not -3 <= number <= 3 for numbers in sheet.motivations for number in numbers):
        yield ".motivations", "one is out of range. Keep each from -3 to 3."
    yield from _among(".belongings.place", (each.place for each in sheet.belongings), _HOMES)
    if any(not 0 < number <= len(sheet.actions) for hand in sheet.hands for number in hand):
        yield ".hands", "there is no such Action. Count them from 1."
    for at, action in enumerate(sheet.actions, 1):
        if not (action.seen_hit and action.seen_miss):
            yield f".actions[{at}]", "another Role may use it. Add seen_hit and seen_miss."
    for at, secret in enumerate(sheet.secrets, 1):
        if not (secret.mine.strip() and secret.ruin.strip()):
            yield f".secrets[{at}]", "a Role's Secret may be the lead's. Add mine and ruin."


def _entry(sheet: sheets.EntrySheet, whole: sheets.Folio) -> Iterator[Fault]:
    if sheet.site:
        yield from _location(sheet.site, ".site", [])
    elif not any(each.fixed and each.id == sheet.at for each in whole.locations):
        yield ".site", "it is missing. Add the Location where the Crime comes to light."
    first = next(each for each in whole.entries if each.crime == sheet.crime)
    for key in sorted(set(first.words) ^ set(sheet.words)):
        yield (
            f".words.{key}",
            f"every entry of a kind has the same words: {', '.join(first.words)}.",
        )
    if not 1 <= sheet.face <= 6:
        yield ".face", "it is not on the die. Give a number from 1 to 6."
    if sheet.tie == "couple" and sheet.victim.ages[0] < _YOUNGEST:
        yield ".victim.ages", f"a lover is an adult. Start the ages at {_YOUNGEST} or more."
    if sheet.tie and not sheet.tie_text.strip():
        yield ".tie_text", "it is missing. Say how {tied} is bound to {victim}."


def _scheme(
    sheet: sheets.SchemeSheet | sheets.TellingSheet, whole: sheets.Folio
) -> Iterator[Fault]:
    if isinstance(sheet, sheets.SchemeSheet):
        if not sheet.reasoning:
            yield ".reasoning", "it is empty. Give at least one, or leave it out."
        if all(each.scheme not in (sheet.id, sheet.looks_like) for each in whole.tellings):
            yield "", "no Crime tells it, so it can never be dealt. Add a telling."
        return
    yield from _among(".scheme", [sheet.scheme], _ids(whole.schemes))
    draws = {each.culprit for each in whole.schemes if sheet.scheme in (each.id, each.looks_like)}
    if len(draws) == 1 and "any" not in draws:
        yield ".scheme", 'it must fit whoever is drawn. Give the Scheme culprit = "any".'
