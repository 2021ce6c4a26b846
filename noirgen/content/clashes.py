"""Keeps one character from being dealt two stories about the same thing.

Passages are written apart. A father who is dead in a Hook and in a rest home in a Secret, or a
forger who cannot read, is the commonest way for them to contradict each other.
"""

import re
from functools import cache, lru_cache

from noirgen.content.notes import fixed_lines
from noirgen.model.slots import strings


def matters_in(*things: object) -> frozenset[str]:
    return frozenset[str]().union(*(subjects("matters", text) for _, text in strings(things)))


@lru_cache(maxsize=4096)
def subjects(key: str, text: str) -> frozenset[str]:
    """Which of the patterns that are listed under a key of the notes a text touches on."""
    found = _any_of(key).finditer(text.lower())
    return frozenset(each.lastgroup or "" for each in found)


@cache
def _any_of(key: str) -> re.Pattern[str]:
    named = (f"(?P<{key}_{at}>{each})" for at, each in enumerate(fixed_lines(key)))
    return re.compile(rf"\b(?:{'|'.join(named)})\b")
