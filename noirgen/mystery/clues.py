"""Derives the Clues from the truth, and gives each two carriers."""

from collections import Counter
from dataclasses import replace
from random import Random

from noirgen.content.notes import fixed
from noirgen.content.sheets import NeedSheet
from noirgen.content.wording import Dealer
from noirgen.model.case import Carrier, Claim, Clue, Method
from noirgen.model.cast import Evidence, Secret
from noirgen.model.city import Town
from noirgen.model.dice import shuffled
from noirgen.mystery.night import clock_time
from noirgen.mystery.suspects import File, take_fitting

_TWO_LACK_MEANS = 0.1
Finding = tuple[Claim, Evidence]


def failures(suspects: list[str], culprit: str, rng: Random) -> dict[str, str]:
    """What clears each innocent. At least one fails each way, so no single Clue settles it."""
    innocents = shuffled([who for who in suspects if who != culprit], rng)
    # Most have the means, or Act One would leave a coin toss.
    two_lack = len(innocents) > 3 or rng.random() < _TWO_LACK_MEANS
    ways = ["means", "opportunity", "means" if two_lack else "opportunity", "opportunity"]
    return dict(zip(innocents, ways, strict=False))


def findings(
    files: list[File], need: NeedSheet, lacking: set[str], errands: dict[str, Claim], words: Dealer
) -> list[Finding]:
    """The same four for every suspect: motive, means, what breaks them, whereabouts."""
    decks = {True: shuffled(need.has, words.rng), False: shuffled(need.lacks, words.rng)}
    by_telephone = any(each.telephone for each in errands.values())
    found: list[Finding] = []
    for file in files:
        who = file.suspect.id
        has = who not in lacking
        means = words.settle(take_fitting(decks[has], file.life), {"who": who})
        found += [
            (Claim(kind="motive", about=who), file.motive),
            (Claim(kind="means", about=who, trait=need.id, has=has), means),
            (Claim(kind="break", about=who), file.breaks),
            (errands[who], vouched(file.suspect.secret, errands[who], by_telephone, words)),
        ]
    return found


def vouched(secret: Secret, errand: Claim, by_telephone: bool, words: Dealer) -> Evidence:
    parts = {
        "who": errand.about or "",
        "haunt": secret.haunt,
        "record": secret.record,
        "start": clock_time(errand.start),
        "end": clock_time(errand.end),
        "minutes": str(errand.minutes),
    }
    rider = "journey" if errand.minutes else "place"
    if by_telephone:
        rider = "telephone" if errand.telephone else "no_telephone"
    claim, found, told = (
        f"{words.phrase(f'vouched_{way}', parts)} {words.phrase(f'{rider}_{way}', parts)}"
        for way in ("claim", "found", "told")
    )
    return Evidence(claim=claim, thing=secret.record, found=found, told=f'"{told}"')


def carry(town: Town, suspects: list[str], found: list[Finding], rng: Random) -> list[Clue]:
    """One carrier is a thing, or the suspect; the other is a witness somewhere else."""
    witnesses = _witnesses(town, suspects)
    load: Counter[str | None] = Counter()
    clues = []
    for number, (claim, evidence) in enumerate(found, 1):
        first = _thing(town, claim, evidence)
        elsewhere = [each for each in witnesses if each.location != first.location]
        second = min(shuffled(elsewhere, rng), key=lambda each: load[each.teller])
        # A tough is a harder way in, so knows less.
        load[second.teller] += 2 if second.method == "force" else 1
        text = fixed(f"carrier_{second.method}", teller=second.teller or "")
        clues.append(
            Clue(
                id=f"c{number}",
                claim=claim,
                text=evidence.claim,
                thing=evidence.thing,
                found=evidence.found,
                told=evidence.told,
                carriers=(first, replace(second, text=text)),
            )
        )
    return clues


def _thing(town: Town, claim: Claim, evidence: Evidence) -> Carrier:
    location = town.parts["site"]
    if claim.about and claim.kind != "motive":
        location = town.characters[claim.about].base or location
    method: Method = "confront" if claim.kind == "whereabouts" else "search"
    text = fixed(f"carrier_{claim.kind}", thing=evidence.thing, who=claim.about or "")
    return Carrier(location=location, method=method, text=text)


def _witnesses(town: Town, suspects: list[str]) -> list[Carrier]:
    """Nobody under suspicion vouches for anything: their own night is in doubt.

    Nor does the Role who is hunting the lead.
    """
    tellers: list[tuple[str, Method]] = [(tough.id, "force") for tough in town.toughs]
    for role in town.roles[1:]:
        if role.id not in (*suspects, town.parts.get("partner")):
            tellers.append((role.id, "hook" if town.hook_with(role.id) else "charm"))
    for place in town.locations:
        if not place.belongs_to:
            tellers.append((place.extra.id if place.person in suspects else place.host, "charm"))
    return [
        Carrier(location=town.characters[who].base or "", method=method, teller=who, text="")
        for who, method in tellers
    ]
