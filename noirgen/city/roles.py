"""Casts the Roles and fills in their sheets."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from noirgen.city.picks import Picks
from noirgen.content.sheets import RoleSheet
from noirgen.content.wording import Dealer
from noirgen.model.beats import Motivation
from noirgen.model.cast import Role
from noirgen.model.dice import shuffled, stream

MOTIVATIONS: tuple[Motivation, ...] = ("brains", "moxie", "risk")
T = TypeVar("T")


def choose_sheets(wanted: Sequence[RoleSheet], count: int, words: Dealer) -> list[RoleSheet]:
    """Fill the empty chairs, keeping Movers and Shakers level."""
    chosen = list(wanted)
    deck = words.deck(words.library.roles, words.rng)
    while len(chosen) < count:
        movers = sum(1 if sheet.mover else -1 for sheet in chosen)
        fresh = [sheet for sheet in deck if all(sheet is not other for other in chosen)]
        chosen.append(next((s for s in fresh if not movers or s.mover == (movers < 0)), fresh[0]))
    return chosen


def _or(picked: T | None, dealt: T) -> T:
    return dealt if picked is None else picked


def _dealt(choices: Sequence[object], twins: int, deck: Random, words: Dealer) -> int:
    allowed = words.allowed(shuffled(choices, deck))
    return choices.index(allowed[twins % len(allowed)])


def cast_role(
    who: str, sheet: RoleSheet, twins: int, picks: Picks, seed: str, words: Dealer
) -> Role:
    """`twins` counts earlier castings of this sheet: each gets the next Secret and Goal."""
    rng, deck = stream(seed, "role", who), stream(seed, "sheet", sheet.id)
    numbers = _or(picks.motivations, rng.randrange(len(sheet.motivations)))
    raised = _or(picks.raised, rng.choice(MOTIVATIONS))
    motivations = dict(zip(MOTIVATIONS, sheet.motivations[numbers], strict=True))
    motivations[raised] += 1
    secret = _or(picks.secret, _dealt(sheet.secrets, twins, deck, words))
    goal = _or(picks.goal, _dealt(sheet.goals, twins, deck, words))
    things = _or(picks.belongings, tuple(rng.sample(range(len(sheet.belongings)), sheet.picks)))
    actions = _or(picks.actions, tuple(rng.sample(range(len(sheet.actions)), 2)))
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
        title=words.library.era.titles.get(sheet.id, sheet.name),
        sheet=sheet.id,
        dealt=(numbers, MOTIVATIONS.index(raised), secret, goal),
        motivations=motivations,
        secret=words.settle(sheet.secrets[secret], parts),
        goal=words.settle(sheet.goals[goal], parts),
        belongings=tuple(sheet.belongings[at] for at in sorted(things)),
        actions=words.settle(tuple(sheet.actions[at] for at in sorted(actions)), parts),
        temperament=sheet.temperament,
        want=words.settle(sheet.want, parts),
        opening=words.settle(words.say(sheet.opening), parts),
        reason=words.settle(words.say(sheet.reason), parts),
        closing=words.settle(words.say(sheet.closing), parts),
    )
