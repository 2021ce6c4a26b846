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
    library, chosen = words.library, list(wanted)
    deck = words.deck(library.roles, words.rng)
    if library.game.parts:
        return _one_for_each_part(chosen, deck, words)
    if library.game.own_cast:
        own = {sheet.id for sheet in library.featured.roles}
        deck = [sheet for sheet in deck if sheet.id in own]
    while len(chosen) < count:
        movers = sum(1 if sheet.mover else -1 for sheet in chosen)
        fresh = [sheet for sheet in deck if all(sheet is not other for other in chosen)] or deck
        chosen.append(next((s for s in fresh if not movers or s.mover == (movers < 0)), fresh[0]))
    return chosen


def _one_for_each_part(
    wanted: list[RoleSheet], deck: list[RoleSheet], words: Dealer
) -> list[RoleSheet]:
    """Where the player may be any of them and has not said which, it is left to chance."""
    game = words.library.game
    parts = [part.id for part in game.parts]
    if "role" not in game.without:
        lead = wanted[0].part if wanted else words.rng.choice(parts)
        parts.sort(key=lambda part: part != lead)
    return [next(sheet for sheet in deck if sheet.part == part) for part in parts]


def _hand(sheet: RoleSheet, rng: Random) -> tuple[int, ...]:
    if sheet.hands:
        return tuple(number - 1 for number in rng.choice(sheet.hands))
    return tuple(rng.sample(range(len(sheet.actions)), min(2, len(sheet.actions))))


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
    numbers = _or(picks.motivations, rng.randrange(len(sheet.motivations) or 1))
    raised = _or(picks.raised, rng.choice(MOTIVATIONS))
    dealt = zip(MOTIVATIONS, sheet.motivations[numbers], strict=True) if sheet.motivations else ()
    motivations = {key: number + (key == raised) for key, number in dealt}
    secret = _or(picks.secret, _dealt(sheet.secrets, twins, deck, words))
    goal = _or(picks.goal, _dealt(sheet.goals, twins, deck, words))
    things = _or(picks.belongings, tuple(rng.sample(range(len(sheet.belongings)), sheet.picks)))
    actions = _or(picks.actions, _hand(sheet, rng))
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
        part=sheet.part,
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
