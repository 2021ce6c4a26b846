"""Finds what a schema cannot: unknown slots, tags and effects, and beats that cannot play."""

import re
from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import get_args

from noirgen.content import parts as casting
from noirgen.content.corpora import lines_of
from noirgen.content.folios import SECTIONS
from noirgen.content.lint import Lint
from noirgen.content.shapes import misshapen
from noirgen.content.sheets import Folio
from noirgen.content.wording import passages
from noirgen.model.beats import Beat, Option, Outcome, RoleAction, Tiered
from noirgen.model.case import Clock
from noirgen.model.dice import Tier
from noirgen.model.effects import parse_effect
from noirgen.model.slots import SLOT, slots_in, strings

_OPEN_QUESTION = r"(?i)\b(who|whom|whose|what|why|where|which|when|how)\b"
_DEEPEST = 12
_UNSURE = (casting.IN_PLAY | {"heavy"}) - {"here", "extra"}
Fault = tuple[str, str]


def faults(folio: Folio, whole: Folio, lint: Lint | None = None) -> Iterator[str]:
    """What is wrong in one file, given all the content that it belongs with."""
    lint = lint or Lint(whole)
    for section in SECTIONS:
        for at, sheet in enumerate(getattr(folio, section), 1):
            name = getattr(sheet, "id", "") or at
            parts = casting.parts_of(section, sheet, lint.words)
            for key, fault in (*misshapen(sheet, lint), *_walk(sheet, "", parts, lint)):
                yield f"{section}.{name}{key}: {fault}"
    for key, pool in folio.phrases.items():
        yield from (f"phrases.{key}: {fault}" for fault in lint.pool(key, pool))


def _walk(thing: object, path: str, parts: set[str], lint: Lint) -> Iterator[Fault]:
    if isinstance(thing, str):
        yield from ((path, fault) for fault in lint.text(thing, parts))
        return
    if path.count(".") > _DEEPEST:
        yield path, "it is nested too deeply. Let the story end sooner."
        return
    question = getattr(thing, "question", "")
    if question not in ("", "{words}") and not re.search(_OPEN_QUESTION, SLOT.sub("", question)):
        yield path, "its question is a yes or no. Ask who, what, why, where or how."
    if not all("|" in line for line in lines_of(getattr(thing, "asked", ""))):
        yield f"{path}.asked", 'each line has two halves. Write them as "Who saw it? | Nobody."'
    sure = thing.scene if isinstance(thing, Clock) else getattr(thing, "run_up", None)
    for part in sorted(set(slots_in(sure)) & _UNSURE) if sure else ():
        yield path, f'its beat must always play, and "{part}" cannot always be cast. Reword.'
    if question and re.search(r"(?i)\bthe lead\b", f"{question} {getattr(thing, 'answer', '')}"):
        yield path, '"the lead" is our word and not the story\'s. Write {lead}.'
    if isinstance(thing, Outcome):
        parts = parts | casting.in_an_outcome(thing)
        yield from ((path, fault) for fault in _outcome(thing, lint))
    if is_dataclass(thing):
        for key, value in vars(thing).items():
            if value:
                yield from _walk(
                    value, f"{path}.{key}", casting.in_a_field(thing, key, parts), lint
                )
    elif isinstance(thing, tuple):
        for at, each in enumerate(thing, 1):
            yield from _walk(each, f"{path}[{at}]", parts, lint)
    else:
        for key, text in strings(thing, path):
            yield from ((key, fault) for fault in lint.text(text, parts))


def _effects(outcome: Outcome) -> Iterator[str]:
    for text in outcome.effects:
        try:
            effect = parse_effect(text)
        except ValueError as error:
            yield str(error)
            continue
        if effect.verb in ("kill", "jail", "vanish") and effect.who != "bystander":
            yield f'"{effect.verb}" could take a suspect off stage. Use {{bystander}}.'
        elif effect.who in casting.NOT_PEOPLE:
            yield f'"{text}" needs a person. Use one, such as {{lead}} or {{friend}}.'


def _outcome(outcome: Outcome, lint: Lint) -> Iterator[str]:
    yield from _effects(outcome)
    if outcome.later and not outcome.later.montage.strip():
        yield "its pay-off has no montage. Add the line for when it never plays."
    if isinstance(outcome, Option | RoleAction):
        yield from _tiers(outcome, rolled=bool(outcome.roll))
    elif not outcome.text.strip():
        yield "it has no text. Add some."
    if isinstance(outcome, Option) and not re.fullmatch(r"(\{\w+\})?", outcome.foe):
        yield 'its foe must be a part. Write one such as "{heavy}", or leave it out.'
    if isinstance(outcome, Beat | RoleAction):
        yield from lint.needs(outcome.needs)
    if isinstance(outcome, RoleAction):
        told = (outcome.on_tier(tier).text for tier in get_args(Tier))
        if min(len(passages(text)) for text in told) < outcome.uses:
            yield f"it can be used {outcome.uses} times. Give each result that many passages."
    if isinstance(outcome, Beat):
        yield from _beat(outcome)


def _beat(beat: Beat) -> Iterator[str]:
    if len(beat.options) == 1:
        yield "one option is no choice. Add another, or drop it."
    if bool(beat.question) != bool(beat.answer):
        yield "a question and its answer go together. Add the other."
    if beat.action == "set_up" and not any(o.later for o in (beat, *beat.options)):
        yield "a set-up needs a pay-off. Add later."
    if beat.cue in casting.ADDITIONS and not beat.later:
        yield "what a player adds must come back. Add later."


def _tiers(outcome: Tiered, rolled: bool) -> Iterator[str]:
    tiers = (outcome.strong, outcome.weak, outcome.miss)
    if rolled and (not all(tiers) or outcome.text or outcome.effects):
        yield "a roll needs strong, weak and miss, and no text or effects of its own."
    if not rolled and (any(tiers) or not outcome.text.strip()):
        yield "with no roll, give text and leave out strong, weak and miss."
