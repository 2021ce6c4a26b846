"""Gives a suspect another Secret. Their errand moves, and every Claim stays as it was."""

from dataclasses import replace

from noirgen.content.notes import fixed
from noirgen.content.wording import Dealer
from noirgen.model.case import Case, Clue
from noirgen.model.cast import Evidence, Secret
from noirgen.mystery.clues import vouched


def with_secret(case: Case, who: str, secret: Secret, words: Dealer) -> Case:
    old, errand = case.suspect(who), case.clue_on("whereabouts", who).claim
    where = vouched(secret, errand, case.reasoning == "telephone", words)
    changed = {"whereabouts": words.settle(where, {"place": case.place})}
    if old.hiding != "lie":
        changed["break"] = secret.token
    clues = (
        _shown_by(clue, changed[clue.claim.kind])
        if clue.claim.about == who and clue.claim.kind in changed
        else clue
        for clue in case.clues
    )
    before, after = (
        fixed("timeline_arrives", who=who, haunt=s.haunt) for s in (old.secret, secret)
    )
    return replace(
        case,
        suspects=tuple(replace(s, secret=secret) if s is old else s for s in case.suspects),
        clues=tuple(clues),
        timeline=tuple(replace(m, text=after) if m.text == before else m for m in case.timeline),
    )


def _shown_by(clue: Clue, evidence: Evidence) -> Clue:
    thing, witness = clue.carriers
    text = fixed(f"carrier_{clue.claim.kind}", thing=evidence.thing, who=clue.claim.about or "")
    return replace(
        clue,
        text=evidence.claim,
        thing=evidence.thing,
        found=evidence.found,
        told=evidence.told,
        carriers=(replace(thing, text=text), witness),
    )
