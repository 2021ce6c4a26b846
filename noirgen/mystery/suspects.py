"""Chooses the suspects, and gives each a motive and something to hide.

All of it is settled without regard to who did it, so none of it can give the culprit away.
"""

from dataclasses import dataclass
from random import Random
from typing import TypeVar

from noirgen.city.hooks import distances, hook_graph
from noirgen.content.clashes import matters_in
from noirgen.content.sheets import MotiveSheet
from noirgen.content.wording import Dealer
from noirgen.model.case import Hiding, Suspect
from noirgen.model.cast import AGES, ROMANCE, Evidence, Hook, Secret
from noirgen.model.city import Town
from noirgen.model.dice import shuffled

T = TypeVar("T")
_FIVE_SUSPECTS = 0.25
_HIDINGS: tuple[Hiding, ...] = ("lie", "lie", "lie", "lie", "silence", "silence", "flight")
_ROMANCE_GAP = 15


@dataclass(frozen=True)
class File:
    """A suspect, with the Evidence that goes into their Clues."""

    suspect: Suspect
    hook: Hook
    motive: Evidence
    breaks: Evidence
    life: tuple[str, ...]


@dataclass(frozen=True)
class Lineup:
    suspects: list[str]
    obvious: str
    client: str | None
    culprit: str
    parts: dict[str, str]


def line_up(
    town: Town, stance: str, tied: str | None, rng: Random, draw: Random, roles_only: bool = False
) -> Lineup:
    """The Roles closest to the lead, so that the case hurts, and then People. The draw is last."""
    lead = town.parts.get("lead", "")
    near = distances(town.hooks, lead) if lead else {}
    roles = [each.id for each in shuffled(town.insiders, rng)]
    roles = [who for who in roles if who != town.parts.get("partner")]
    roles.sort(key=lambda who: (who != tied, near.get(who, 0)))
    dear = max(roles, key=lambda who: (_warmth(town, who), bool(town.hook_with(who))))
    parts = {}
    if stance == "shield":
        roles.sort(key=lambda who: who != dear)
    if stance == "guilty":
        # The hunter is in the first Scene, so cannot be its Director.
        able = (role.id for role in town.roles[2:])
        parts["hunter"] = max(able, key=lambda who: (who != tied, _nose(town, who)))
        roles = [lead, *(who for who in roles if who != parts["hunter"])]
    # The Person at the site is left to be a witness.
    keepers = shuffled([each.person for each in town.locations[1:] if each.person], rng)
    count = 5 if len(town.roles) > 3 and rng.random() < _FIVE_SUSPECTS else 4
    chosen = roles[: rng.choice((2, 2, 3))]
    taken = {town.characters[who].base for who in chosen}
    keepers.sort(key=lambda who: town.characters[who].base in taken)
    # At a table of two there are too few of either.
    spare = [p.id for p in town.people[1:] if p.base and p.id not in (*keepers, *chosen)]
    people = [] if roles_only else [*keepers, *spare]
    suspects = shuffled([*chosen, *people, *roles[len(chosen) :]][:count], rng)

    obvious = {"clear": lead, "shield": dear}.get(stance) or rng.choice(suspects)
    client = rng.choice([who for who in suspects if who != obvious])
    hired = rng.random() < 0.5 and stance == "solve"
    culprit = lead if stance == "guilty" else draw.choice(suspects)
    return Lineup(suspects, obvious, client if hired else None, culprit, parts)


def _warmth(town: Town, who: str) -> int:
    hook = town.hook_with(who)
    if hook and hook.kind == "deathwish":
        return -2
    return hook.side.warmth if hook and hook.side else 0


def _nose(town: Town, who: str) -> int:
    role = town.role(who)
    return role.motivations.get("brains", 0) if role else 0


def open_files(
    town: Town, suspects: list[str], kind: str, mute: dict[str, str], rng: Random, words: Dealer
) -> list[File]:
    motives = words.deck([m for m in words.library.motives if m.crime in (kind, "any")], rng)
    secrets, alibis = words.deck(words.library.secrets, rng), words.deck(words.library.alibis, rng)
    files: list[File] = []
    for who, hiding in zip(suspects, shuffled(_HIDINGS, rng), strict=False):
        parts = {"who": who}
        told = (*life_of(town, who), *(file.suspect.secret.text for file in files))
        secret = _secret(town, who, files) or words.settle(
            take_secret(town, who, secrets, told), parts
        )
        life = (*life_of(town, who), secret.text, secret.crack)
        motive = words.settle(_take_motive(town, who, motives, matters_in(*life), rng), parts)
        life = (*life, motive.entrance)
        alibi = words.settle(take_fitting(alibis, life), parts)
        nowhere_to_run = hiding == "flight" and "says_flight" not in words.phrases
        hiding = "silence" if nowhere_to_run or who in (*mute, town.parts.get("lead")) else hiding
        says, story, breaks = alibi.says, alibi.story, alibi.breaks
        if hiding != "lie":
            style = mute.get(who, hiding)
            says = words.phrase(f"says_{style}", parts, {town.characters[who].manner})
            story, breaks = words.phrase(f"story_{style}", parts), secret.token
        suspect = Suspect(
            id=who,
            motive=motive.hook,
            entrance=motive.entrance,
            confession=motive.confession,
            hiding=hiding,
            says=says,
            story=story,
            secret=secret,
            asked=motive.asked,
        )
        between = (who, town.parts["victim"])
        hook = Hook(between=between, kind=motive.hook, text=motive.evidence.claim, secret=True)
        files.append(File(suspect, hook, motive.evidence, breaks, life))
    return files


def life_of(town: Town, who: str) -> tuple[str, ...]:
    """What has been said of someone so far."""
    role, person = town.role(who), town.person(who)
    own = role.goal.text if role else person.agenda.text if person else ""
    trade = town.characters[who].trade
    return (own, trade, *(hook.text for hook in town.hooks if who in hook.between))


def take_fitting(deck: list[T], life: tuple[str, ...]) -> T:
    """The first that does not clash with what has been said of someone."""
    fitting = (at for at, each in enumerate(deck) if not matters_in(each) & matters_in(*life))
    return deck.pop(next(fitting, 0))


def take_secret(town: Town, who: str, deck: list[Secret], life: tuple[str, ...]) -> Secret:
    suited = [each for each in deck if _suits(town, who, each.not_for)]
    secret = take_fitting(suited or deck[:], life)
    deck.remove(secret)
    return secret


def _suits(town: Town, who: str, not_for: tuple[str, ...]) -> bool:
    role, person = town.role(who), town.person(who)
    ages = (name for name, years in AGES.items() if town.characters[who].age in years)
    return set(not_for).isdisjoint([*ages, role and role.sheet, person and person.purse])


def _secret(town: Town, who: str, files: list[File]) -> Secret | None:
    role = town.role(who)
    shared = role and any(file.suspect.secret.haunt == role.secret.haunt for file in files)
    return role.secret if role and not shared else None


def _take_motive(
    town: Town, who: str, deck: list[MotiveSheet], matters: frozenset[str], rng: Random
) -> MotiveSheet:
    """People wrong the victim as they wrong others, so a suspect's own Hooks come first."""
    victim = town.characters[town.parts["victim"]]
    graph = hook_graph(town.hooks)
    habits = {hook.kind for hook in town.hooks if hook.between[0] == who}
    bound = who in graph and victim.id in graph[who]
    no_romance = bound or abs(town.characters[who].age - victim.age) > _ROMANCE_GAP
    fitting = [each for each in deck if not (no_romance and each.hook in ROMANCE)]
    intimate = any(not hook.secret and {who, victim.id} <= set(hook.between) for hook in town.hooks)
    fitting = [each for each in fitting if each.tie or not intimate] or fitting
    fitting = [each for each in fitting if _suits(town, who, each.not_for)] or fitting
    fitting = [each for each in fitting if not matters & matters_in(each)] or fitting
    motive = rng.choices(fitting, [3 if each.hook in habits else 1 for each in fitting])[0]
    deck.remove(motive)
    return motive
