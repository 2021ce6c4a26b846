"""Reads the flags with which a player makes their own Role."""

import re
from collections.abc import Sequence
from typing import get_args

from noirgen.city.picks import Picks
from noirgen.city.roles import MOTIVATIONS
from noirgen.content.sheets import RoleSheet
from noirgen.model.cast import HookKind
from noirgen.model.errors import OptionError
from noirgen.model.slots import literal, place_name
from noirgen.model.typed import plain
from noirgen.prep.options import Options, pick, pick_word

FLAGS = (
    "motivations",
    "plus",
    "secret",
    "goal",
    "belongings",
    "actions",
    "hooks",
    "location",
    "fact",
)


def _numbers(flag: str, value: object, names: Sequence[str], count: int) -> tuple[int, ...] | None:
    """Choices from a list, by number or by name."""
    if value is None:
        return None
    text = plain(str(value))
    chosen = []
    for item in filter(None, re.split(r"\s*,\s*|(?<=\d) (?=\d)", text)):
        by_number = item.isdecimal() or not names[0]
        known = {str(n) if by_number else name: n - 1 for n, name in enumerate(names, 1)}
        chosen.append(pick(f"--{flag}", item, known))
    if len(set(chosen)) != count or len(chosen) != count:
        raise OptionError(f'--{flag}: "{text}" will not do. Pick {count} from 1 to {len(names)}.')
    return tuple(chosen)


def _one(flag: str, value: object, among: int) -> int | None:
    numbers = _numbers(flag, value, [""] * among, 1)
    return numbers[0] if numbers else None


def _own_words(flag: str, value: str | None) -> str | None:
    if value is not None and not plain(value):
        raise OptionError(f"--{flag} is empty. Write something, or leave it out.")
    return value and (place_name if flag == "location" else literal)(plain(value))


def _hand(sheet: RoleSheet, picked: tuple[int, ...] | None) -> tuple[int, ...] | None:
    if not (picked and sheet.hands):
        return picked
    hands = [tuple(number - 1 for number in hand) for hand in sheet.hands]
    if fitting := [hand for hand in hands if set(picked) <= set(hand)]:
        return min(fitting, key=len)
    allowed = "; ".join(", ".join(map(str, hand)) for hand in sheet.hands)
    raise OptionError(
        f"--actions: the {sheet.name} cannot have both. These go together: {allowed}."
    )


def read_picks(options: Options, sheet: RoleSheet) -> Picks:
    kinds = filter(None, re.split(r"[\s,]+", options.hooks or ""))
    hooks = tuple(pick_word("--hooks", kind, get_args(HookKind)) for kind in kinds)
    if options.hooks is not None and len(hooks) != 2:
        raise OptionError('--hooks takes two kinds of Hook, such as "debt, ex".')
    if options.fact is not None and options.location is None:
        raise OptionError("--fact is about your own Location. Name that with --location.")
    things, actions = ([each.name for each in some] for some in (sheet.belongings, sheet.actions))
    return Picks(
        motivations=_one("motivations", options.motivations, len(sheet.motivations)),
        raised=None if options.plus is None else pick_word("--plus", options.plus, MOTIVATIONS),
        secret=_one("secret", options.secret, len(sheet.secrets)),
        goal=_one("goal", options.goal, len(sheet.goals)),
        belongings=_numbers("belongings", options.belongings, things, sheet.picks),
        actions=_hand(sheet, _numbers("actions", options.actions, actions, 2)),
        hooks=hooks,
        location=_own_words("location", options.location),
        fact=_own_words("fact", options.fact),
    )
