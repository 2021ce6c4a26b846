"""Keeps one character from being dealt two stories about the same parent.

A father who is dead in a Hook and in a rest home in a Secret is the commonest contradiction
between passages that were written apart.
"""

import re
from functools import lru_cache

from noirgen.content.wording import fixed
from noirgen.model.slots import strings


@lru_cache(maxsize=2048)
def parents_in(*things: object) -> frozenset[str]:
    words = set(re.findall(r"[a-z]+", " ".join(text for _, text in strings(things)).lower()))
    parents = (names.split() for names in fixed("parent_words").split("|"))
    return frozenset(names[0] for names in parents if words.intersection(names))
