"""The Crime as the City knows it, and the victim's tie to a Role."""

from dataclasses import replace
from random import Random
from typing import Literal

from noirgen.content.wording import Dealer
from noirgen.model.case import Crime
from noirgen.model.cast import ROMANCE, Character, Hook
from noirgen.model.city import Town
from noirgen.model.slots import Parts
from noirgen.mystery.case import Built
from noirgen.mystery.chart import Rolled

_TIE_GAP = 12


def tie_victim(town: Town, rolled: Rolled, rng: Random, words: Dealer) -> tuple[Town, Parts]:
    """Where the chart makes the victim a Role's lover, spouse or kin, say whose."""
    entry = next((each for each in rolled.entries if each.tie), None)
    parts = {key: words.settle(text, {}) for key, text in rolled.entries[0].words.items()}
    if not entry or not entry.tie:
        return town, parts
    victim = town.characters[town.parts["victim"]]

    def unlikely(role: Character) -> tuple[bool, bool, bool, int]:
        kinds = {hook.kind for hook in town.hooks if role.id in hook.between}
        gap = abs(role.age - victim.age)
        return "couple" in kinds, gap > 2 * _TIE_GAP, not kinds.isdisjoint(ROMANCE), gap

    tied = min(town.insiders, key=unlikely)
    age = min(max(victim.age, tied.age - rng.randint(0, _TIE_GAP)), tied.age + _TIE_GAP)
    if entry is not rolled.entries[0]:
        # The victim has another entry's career, and must be of an age to have had it.
        youngest, oldest = rolled.entries[0].victim.ages
        age = min(max(age, youngest), oldest)
    people = tuple(replace(each, age=age) if each is victim else each for each in town.people)
    parts["tied"] = tied.id
    text = words.settle(entry.tie_text, parts)
    hook = Hook(between=(tied.id, victim.id), kind=entry.tie, text=text)
    return replace(town, people=people, hooks=(*town.hooks, hook)), parts


def tell_crime(
    town: Town, rolled: Rolled, built: Built, when: Literal["before", "during"], words: Dealer
) -> Crime:
    kind, entry = rolled.kinds[0], rolled.entries[0]
    ties = [each.also for each in rolled.entries[1:]]
    ties += [kind.riders[other.id].text for other in rolled.kinds[1:]]
    crime = Crime(
        kinds=tuple(each.id for each in rolled.kinds),
        entries=tuple(each.id for each in rolled.entries),
        when=when,
        location=town.parts["site"],
        victim=town.parts["victim"],
        victim_is=kind.victim_is,
        text=" ".join([entry.text, *ties]),
        scene=entry.scene,
        besides=" ".join(ties),
        apparent=built.apparent,
        question=kind.question,
        run_up=entry.run_up,
        clock=entry.clock or words.pick(kind.clocks, words.rng),
    )
    return words.settle(crime, built.parts)
