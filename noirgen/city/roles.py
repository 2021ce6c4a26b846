"""Casts the Roles and fills in their sheets."""

from collections.abc import Sequence
from random import Random

from noirgen.content.library import library
from noirgen.content.sheets import RoleSheet
from noirgen.content.wording import Wording
from noirgen.model.beats import Motivation
from noirgen.model.cast import Role
from noirgen.model.dice import shuffled, stream

MOTIVATIONS: tuple[Motivation, ...] = ("brains", "moxie", "risk")
_HIGHEST = 3


def choose_sheets(wanted: Sequence[RoleSheet], count: int, rng: Random) -> list[RoleSheet]:
    """Fill the empty chairs, keeping Movers and Shakers level."""
    chosen = list(wanted)
    deck = shuffled(library().roles, rng)
    while len(chosen) < count:
        movers = sum(1 if sheet.mover else -1 for sheet in chosen)
        fresh = [sheet for sheet in deck if all(sheet is not other for other in chosen)]
        chosen.append(next((s for s in fresh if not movers or s.mover == (movers < 0)), fresh[0]))
    return chosen


def cast_role(who: str, sheet: RoleSheet, twins: int, seed: str, words: Wording) -> Role:
    """`twins` counts earlier castings of this sheet: each gets the next Secret and Goal."""
    rng = stream(seed, "role", who)
    motivations = dict(zip(MOTIVATIONS, rng.choice(sheet.motivations), strict=True))
    motivations[rng.choice([key for key in MOTIVATIONS if motivations[key] < _HIGHEST])] += 1
    deck = stream(seed, "sheet", sheet.id)
    secrets, goals = shuffled(sheet.secrets, deck), shuffled(sheet.goals, deck)
    parts = {"who": who}
    return Role(
        id=who,
        name="",
        short="",
        pronouns="they",
        age=rng.randint(*sheet.ages),
        trade=words.say(sheet.trades),
        look=words.settle(words.say(sheet.looks), parts),
        busy=words.settle(sheet.busy, parts),
        manner=rng.choice(sheet.manners),
        role=sheet.name,
        sheet=sheet.id,
        motivations=motivations,
        secret=words.settle(secrets[twins % len(secrets)], parts),
        goal=words.settle(goals[twins % len(goals)], parts),
        belongings=tuple(rng.sample(sheet.belongings, sheet.picks)),
        actions=words.settle(tuple(rng.sample(sheet.actions, 2)), parts),
        temperament=sheet.temperament,
        want=words.settle(sheet.want, parts),
        opening=words.settle(words.say(sheet.opening), parts),
        reason=words.settle(words.say(sheet.reason), parts),
        closing=words.settle(words.say(sheet.closing), parts),
    )
