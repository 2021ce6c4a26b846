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
    text = " ".join(text for _, text in strings(things)).lower()
    patterns = fixed_lines("matters")
    return frozenset(pattern for pattern in patterns if re.search(rf"\b({pattern})\b", text))
