"""Keeps one character from being dealt two stories about the same thing.

Passages are written apart. A father who is dead in a Hook and in a rest home in a Secret, or a
forger who cannot read, is the commonest way for them to contradict each other.
"""

import re
from functools import lru_cache

from noirgen.content.notes import fixed_lines
from noirgen.model.slots import strings


@lru_cache(maxsize=512)
def matters_in(*things: object) -> frozenset[str]:
    return subjects("matters", " ".join(text for _, text in strings(things)))


@lru_cache(maxsize=2048)
def subjects(key: str, text: str) -> frozenset[str]:
    """Which of the patterns that are listed under a key of the notes a text touches on."""
    return frozenset(each for each in fixed_lines(key) if re.search(rf"(?i)\b({each})\b", text))
