"""Passages keep their names open as slots: `{who.they}` until cast, then `{r2.they}`."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T")
Parts = Mapping[str, str]

SLOT = re.compile(r"\{(\w+)(?:\.([^{}]+))?\}")
# Roles, People, Locations, and the extras who work at them.
ID = re.compile(r"[rplx]\d+")
# Private-use characters stand in for those that mean something in a passage.
_SEAL = "\ue000"
_SEALED = {ord(mark): 0xE001 + at for at, mark in enumerate('{}#[]</"\\')}
_UNSEALED = {code: chr(mark) for mark, code in _SEALED.items()} | {ord(_SEAL): ""}
_SENTENCE_START = re.compile(r"""(?:^|\n|\]|//|[.!?]["']?\s|[:,]\s(?="))\s*["']?$""")
_STOPPED = re.compile(r"""[.!?]["']?(\s|$)""")
_MID_SPEECH = re.compile(r'(?:[!?]" |" [^".!?]*, ")$')
_SAYING = re.compile(r" (?:said|says|asked|asks|called|whispered|shouted|wanted to know)\b")


def named(who: str) -> bool:
    """Extras go by their jobs, and are in no list of the City's People."""
    return not who.startswith("x")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def cased(words: str, slot: re.Match[str]) -> str:
    """The words for a slot, with a capital if the slot opens a sentence."""
    before = slot.string[max(0, slot.start() - 80) : slot.start()]
    if not words[:1].islower() or not _SENTENCE_START.search(before):
        return words
    # A text with no stop at its end is a fragment, bound for the middle of a sentence.
    if not before and not _STOPPED.search(slot.string):
        return words
    if _MID_SPEECH.search(before) and (before[-1] == '"' or _SAYING.match(slot.string, slot.end())):
        return words
    return capital(words)


def literal(words: str) -> str:
    """A user's words in a form that no grammar will read, until `unsealed` gives them back."""
    return _SEAL + words.translate(_SEALED)


def place_name(words: str) -> str:
    """A user's name for a place. Its article stays unsealed, so that it can take a capital."""
    article = re.match(r"(?i)the (?=.)", words)
    return "the " + literal(words[4:]) if article else literal(words)


def unsealed(text: str) -> str:
    return text.translate(_UNSEALED) if _SEAL in text else text


def bind_text(text: str, parts: Parts) -> str:
    """Give each named part its id, or its words. Slots with no part stay open."""

    def bound(slot: re.Match[str]) -> str:
        value = parts.get(slot[1])
        if value is None:
            return slot[0]
        if ID.fullmatch(value):
            return f"{{{value}.{slot[2]}}}" if slot[2] else f"{{{value}}}"
        return cased(bind_text(value, parts), slot)

    return SLOT.sub(bound, text) if "{" in text else text


def reworded(thing: T, change: Callable[[str], str]) -> T:
    """A copy of some plain data with every string changed."""
    value: Any = thing
    if isinstance(value, str):
        value = change(value)
    elif isinstance(value, tuple):
        value = tuple(reworded(each, change) for each in value)
    elif is_dataclass(value) and not isinstance(value, type):
        value = replace(value, **{key: reworded(v, change) for key, v in vars(value).items() if v})
    result: T = value
    return result


def bind(thing: T, parts: Parts) -> T:
    return reworded(thing, lambda text: bind_text(text, parts))


def strings(thing: object, path: str = "") -> Iterator[tuple[str, str]]:
    """Every string in some plain data, with the key that leads to it."""
    if isinstance(thing, str):
        yield path, thing
    elif isinstance(thing, tuple):
        for at, each in enumerate(thing):
            yield from strings(each, f"{path}[{at + 1}]")
    elif isinstance(thing, dict):
        for key, each in thing.items():
            yield from strings(each, f"{path}.{key}")
    elif is_dataclass(thing):
        for field in fields(thing):
            yield from strings(getattr(thing, field.name), f"{path}.{field.name}")


@lru_cache(maxsize=4096)
def slots_in(thing: object) -> tuple[str, ...]:
    """The parts and ids that some plain data names, in order of first mention."""
    named = (slot[1] for _, text in strings(thing) for slot in SLOT.finditer(text))
    return tuple(dict.fromkeys(named))
