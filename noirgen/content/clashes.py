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
    return frozenset[str]().union(*(_lines_with(key, each[0]) for each in found))


@cache
def _lines_with(key: str, words: str) -> frozenset[str]:
    """The same words may stand on several lines: a foundling has no father, and no sister."""
    return frozenset(line for line in fixed_lines(key) if re.fullmatch(line, words))


@cache
def _any_of(key: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(fixed_lines(key))})\b")
