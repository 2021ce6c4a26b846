"""The careful bot: follows pointers, avoids fights, and reasons from its notebook."""

import re
from random import Random

from noirgen.mystery.solver import standing
from noirgen.play.view import Offered, Turn

_CLUES = {"need": 9, "means": 7, "whereabouts": 8, "break": 3, "motive": 3}
_AIMS = {
    "piece": 30,
    "bury": 8,
    "frame": 6,
    "mislead": 1,
    "clock": 6,
    "again": 5,
    "escape": 9,
    "injury": -9,
    "hit_me": -9,
    "escalate": -9,
    "danger": -1,
}
_THOROUGH = 1.5
_HOT = 4
_BADLY_WOUNDED = 2
_LATE = 9


def without_showdown(turn: Turn) -> list[Offered]:
    early = any(choice.kind == "go" for choice in turn.choices)
    return [choice for choice in turn.choices if not (early and choice.kind == "accuse")]


def accuse_with_care(turn: Turn, rng: Random) -> Offered | None:
    """Name the likeliest suspect, and lay down the Clue that fits each point."""
    accusing = [choice for choice in without_showdown(turn) if choice.kind == "accuse"]
    if not accusing:
        return None
    if wanted := accusing[-1].seeks:
        claims = ((choice, turn.claims.get(choice.target or "")) for choice in accusing)
        fitting = (choice for choice, claim in claims if claim and claim.kind == wanted[0][0])
        return next(fitting, accusing[-1])

    def case_against(choice: Offered) -> tuple[bool, int, float]:
        held = standing(choice.target or "", turn.claims.values())
        return not held.cleared, held.proved - bool(held.motive), rng.random()

    likeliest = max(accusing, key=case_against)
    claim = next((choice for choice in turn.choices if ("bag", None) in choice.seeks), None)
    return claim if claim and case_against(likeliest)[1] < 2 else likeliest


def careful_bot(turn: Turn, rng: Random) -> Offered:
    if accusation := accuse_with_care(turn, rng):
        return accusation
    if showdown := _nothing_left(turn):
        return showdown
    if all(choice.kind == "confront" for choice in turn.choices):
        return max(turn.choices, key=lambda c: turn.claims[c.target or ""].kind == "break")
    if told_before := [choice for choice in turn.choices if choice.text in turn.story]:
        return told_before[0]
    return max(without_showdown(turn), key=lambda choice: _appeal(turn, choice) + rng.random())


def _nothing_left(turn: Turn) -> Offered | None:
    """Force the showdown, late in Act Two, with the case whole and nowhere worth going."""
    forcing = [choice for choice in turn.choices if choice not in without_showdown(turn)]
    whole = any(standing(who, turn.claims.values()).proved == 3 for who in turn.suspects)
    idle = all(_appeal(turn, choice) <= 0 for choice in without_showdown(turn))
    return forcing[0] if forcing and whole and idle and turn.scene >= _LATE else None


def _appeal(turn: Turn, choice: Offered) -> float:
    odds = re.search(r"[+-]\d+(?=,|$)", choice.detail)
    skill = int(odds[0]) * 0.4 if odds else 0
    worth = sum(_worth(turn, aim, about) for aim, about in choice.seeks)
    if choice.kind == "fight":
        return worth / 2 - 3
    if choice.kind == "confront":
        held = {claim.kind for claim in turn.claims.values() if claim.about == choice.target}
        return 2 + _worth(turn, "whereabouts", choice.target) if "break" in held else -9
    if choice.kind == "role":
        return 2.5 + skill + worth
    if choice.kind == "go":
        return worth
    if choice.seeks:
        return worth + (skill + 1 if odds else 0 if choice.detail else 2)
    return skill


def _worth(turn: Turn, aim: str, about: str | None) -> float:
    if aim in _CLUES:
        return _clue_worth(turn, aim, about)
    if aim == "rest":
        return 5 * turn.injury - 3
    if aim == "hazard":
        return -9 * (turn.injury >= _BADLY_WOUNDED)
    if aim == "stall":
        return 12 if turn.heat >= _HOT else 1.5
    spare = turn.stance == "shield" and about == turn.blamed
    verdict = {"solve": "", "collect": "price"}.get(turn.stance, "mercy" if spare else "law")
    return _AIMS.get(aim, 9 * (aim == verdict))


def _clue_worth(turn: Turn, kind: str, who: str | None) -> float:
    """How much a Clue would narrow the case. Nothing, if its suspect is already cleared."""
    if not who:
        return _CLUES[kind]
    standings = {each: standing(each, turn.claims.values()) for each in turn.suspects}
    caught = [each for each, held in standings.items() if held.means and held.opportunity]
    if standings[who].cleared:
        return 0
    # With the culprit in hand, the rest are still worth clearing if there is time.
    if caught and (who not in caught or kind != "motive"):
        return _THOROUGH
    return _CLUES[kind] + 4 * bool(standings[who].means)
