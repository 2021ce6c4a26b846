"""Finds what a schema cannot: unknown slots, tags and effects, and beats that cannot play."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import get_args

from noirgen.content.sheets import Folio
from noirgen.content.wording import passages
from noirgen.model.beats import Beat, Option, Outcome, RoleAction, Tiered
from noirgen.model.case import Clock
from noirgen.model.dice import Tier
from noirgen.model.effects import parse_effect
from noirgen.model.errors import nearest
from noirgen.model.slots import SLOT, slots_in, strings

STANDING = {
    "lead",
    "victim",
    "cop",
    "heavy",
    "site",
    "night",
    "next_day",
    "deadline",
    "city",
    "obvious",
}
CAST_IN_PLAY = {
    "friend", "rival", "suspect", "local", "bystander", "role", "client", "extra", "here", "there",
    "belonging",
}  # fmt: skip
_DEED = {"culprit", "hour", "false_hour", "elsewhere", "tied", "hideout"}
OWN_PARTS = {
    "troubles": {"who", "target", "here"},
    "cops": {"who", "target"},
    "heavies": {"who", "target"},
    "roles": {"who", "teller"},
    "hooks": {"a", "b", "c", "other"},
    "locations": {"who", "target", "owner", "here"},
    "secrets": {"who"},
    "alibis": {"who"},
    "crimes": _DEED,
    "entries": _DEED | {"who", "target", "here"},
    "needs": _DEED | {"who"},
    "motives": {"who"},
    "tellings": _DEED,
    "beats": {"teller", "who", "a", "b", "hunter", "bag", "words"},
}
FORMS = {
    "they", "them", "their", "theirs", "themself", "full", "first", "mr", "man", "spouse",
    "sibling", "parent", "child", "trade", "job",
}  # fmt: skip
TAGS = {
    "act1", "act2", "hurt", "heat", "armed", "crowd", "site", "first_visit", "secret_out",
    "suspect_here", "role_here", "witness_here", "victim_dead", "victim_missing", "victim_free",
}  # fmt: skip
_OPEN_QUESTION = r"(?i)\b(who|whom|whose|what|why|where|which|when|how)\b"
_SLIPS = {
    r"\.they\}'s": "'s cannot agree with they. Write is or has.",
    r"\{(site|here|there|elsewhere|hideout)\}'s": "a place's name may already end in 's. Reword.",
    r"\b[Aa]n? \{(?!\w+\.(man|spouse|sibling|parent|child)|night|next_day|deadline)": (
        "a slot brings its own article. Drop a or an."
    ),
    r"(?i)\b(?!had had|that that)([a-z]+) \1\b": "a word is doubled. Drop one.",
    r"[“”‘’]": "curly quotation marks. Use straight ones.",
}


def faults(folio: Folio, whole: Folio) -> Iterator[str]:
    """What is wrong in one file, given the whole library that it belongs to."""
    tags = TAGS | {sheet.id for kind in (whole.roles, whole.locations) for sheet in kind}
    tags |= {sheet.id for kind in (whole.crimes, whole.stances, whole.troubles) for sheet in kind}
    for section, parts in OWN_PARTS.items():
        for at, sheet in enumerate(getattr(folio, section)):
            name = getattr(sheet, "id", "") or at + 1
            crime = sheet.id if section == "crimes" else getattr(sheet, "crime", None)
            words = [set(entry.words) for entry in whole.entries if entry.crime == crime]
            allowed = STANDING | parts | (set.intersection(*words) if words else set())
            for key, fault in _walk(sheet, "", allowed, tags, whole):
                yield f"{section}.{name}{key}: {fault}"
    for key, pool in folio.phrases.items():
        yield from (f"phrases.{key}: {fault}" for fault in _text(pool, None, whole))


def _walk(
    thing: object, path: str, parts: set[str], tags: set[str], whole: Folio
) -> Iterator[tuple[str, str]]:
    question = getattr(thing, "question", "")
    if question not in ("", "{words}") and not re.search(_OPEN_QUESTION, SLOT.sub("", question)):
        yield path, "its question is a yes or no. Ask who, what, why, where or how."
    sure = thing.scene if isinstance(thing, Clock) else getattr(thing, "run_up", None)
    for part in sorted(set(slots_in(sure)) & (CAST_IN_PLAY | {"heavy"}) - {"here", "extra"}):
        yield path, f'its beat must always play, and "{part}" cannot always be cast. Reword.'
    if re.search(r"(?i)\bthe lead\b", f"{question} {getattr(thing, 'answer', '')}"):
        yield path, '"the lead" is our word and not the story\'s. Write {lead}.'
    if isinstance(thing, Outcome):
        parts = parts | CAST_IN_PLAY
        yield from ((path, fault) for fault in _outcome(thing, tags))
    if is_dataclass(thing):
        for field in fields(thing):
            yield from _walk(getattr(thing, field.name), f"{path}.{field.name}", parts, tags, whole)
    elif isinstance(thing, tuple):
        for at, each in enumerate(thing):
            yield from _walk(each, f"{path}[{at + 1}]", parts, tags, whole)
    else:
        for key, text in strings(thing, path):
            yield from ((key, fault) for fault in _text(text, parts, whole))


def _text(text: str, parts: set[str] | None, whole: Folio) -> Iterator[str]:
    for part, form in SLOT.findall(text):
        if parts is not None and part not in parts:
            yield f'no part "{part}" here. {nearest(part, sorted(parts))}'
        if form and form not in FORMS and not re.fullmatch(r"verb [a-z']+", form):
            yield f'no form "{form}". {nearest(form, sorted(FORMS))}'
    for symbol in re.findall(r"#(\w+)#", text):
        if symbol not in whole.phrases:
            yield f'no phrase "{symbol}". {nearest(symbol, whole.phrases)}'
    if re.search(r"[{}#\[\]\\]", re.sub(r"(?m)^\s*\[.*?\]|#\w+#", "", SLOT.sub("", text))):
        yield "a stray brace, bracket, backslash or #. Remove it."
    for pattern, advice in _SLIPS.items():
        if slip := re.search(pattern, text):
            yield f'"{slip[0]}": {advice}'
    if any(paragraph.count('"') % 2 for paragraph in re.split(r"\n|//", text)):
        yield "a quotation is left open. Close it in the same paragraph."


def _outcome(outcome: Outcome, tags: set[str]) -> Iterator[str]:
    for text in outcome.effects:
        try:
            effect = parse_effect(text)
        except ValueError as error:
            yield str(error)
            continue
        if effect.verb in ("kill", "jail", "vanish") and effect.who != "bystander":
            yield f'"{effect.verb}" could take a suspect off stage. Use {{bystander}}.'
    if outcome.later and not outcome.later.montage:
        yield "its pay-off has no montage. Add the line for when it never plays."
    if isinstance(outcome, Option | RoleAction):
        yield from _tiers(outcome, rolled=bool(outcome.roll))
    elif not outcome.text:
        yield "it has no text. Add some."
    if isinstance(outcome, Beat | RoleAction):
        for tag in (need.removeprefix("!") for need in outcome.needs):
            if tag not in tags:
                yield f'no tag "{tag}". {nearest(tag, sorted(tags))}'
    if isinstance(outcome, RoleAction):
        told = (outcome.on_tier(tier).text for tier in get_args(Tier))
        if min(len(passages(text)) for text in told) < outcome.uses:
            yield f"it can be used {outcome.uses} times. Give each result that many passages."
    if isinstance(outcome, Beat):
        if len(outcome.options) == 1:
            yield "one option is no choice. Add another, or drop it."
        if bool(outcome.question) != bool(outcome.answer):
            yield "a question and its answer go together. Add the other."
        if outcome.action == "set_up" and not any(o.later for o in (outcome, *outcome.options)):
            yield "a set-up needs a pay-off. Add later."


def _tiers(outcome: Tiered, rolled: bool) -> Iterator[str]:
    tiers = (outcome.strong, outcome.weak, outcome.miss)
    if rolled and (not all(tiers) or outcome.text or outcome.effects):
        yield "a roll needs strong, weak and miss, and no text or effects of its own."
    if not rolled and (any(tiers) or not outcome.text):
        yield "with no roll, give text and leave out strong, weak and miss."
