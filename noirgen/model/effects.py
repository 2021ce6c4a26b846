"""The small language in which beats and Role Actions say what they change."""

import re
from dataclasses import dataclass

from noirgen.model.errors import nearest

_WHO = r"\{(?P<who>\w+)\}"
_AMOUNT = r"(?P<amount>[+-]?[1-3])"
FORMS = {
    "harm": f"{_WHO} {_AMOUNT}",
    "heal": f"{_WHO} {_AMOUNT}",
    "armor": "",
    "knockout": "",
    "mod": _AMOUNT,
    "knack": f"(?P<word>check|talk|fight) {_AMOUNT}",
    "reroll": "",
    "time": _AMOUNT,
    "clue": "(?P<word>thing|word)",
    "pointer": "",
    "cover": _WHO,
    "heat": _AMOUNT,
    "bond": f"{_WHO} {_AMOUNT}",
    "sever": _WHO,
    "ally": _WHO,
    "cast": _WHO,
    "expose": _WHO,
    "goal": "(?P<word>won|lost)",
    "lose": "(?P<word>.+)",
    "gain": "(?P<word>.+)",
    "jail": _WHO,
    "vanish": _WHO,
    "kill": _WHO,
    "clock": "(?P<word>won|spoiled|lost|ready)",
    "piece": "",
    "bag": "(?P<word>won|lost)",
    "track": f"(?P<word>water|course|hits) {_AMOUNT}",
    "cut": "",
}


@dataclass(frozen=True)
class Effect:
    verb: str
    who: str = ""
    word: str = ""
    amount: int = 0


def parse_effect(text: str) -> Effect:
    verb, _, rest = text.partition(" ")
    if verb not in FORMS:
        raise ValueError(f'no effect "{verb}". {nearest(verb, FORMS)}')
    found = re.fullmatch(FORMS[verb], rest)
    if not found:
        raise ValueError(f'"{text}" is not how "{verb}" is written. See docs/writing.md.')
    said = found.groupdict()
    return Effect(verb, said.get("who", ""), said.get("word", ""), int(said.get("amount", 0)))
