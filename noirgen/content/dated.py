"""Finds words from a later Era. Each line of `corpora/dated.txt` reads `year: word, word`."""

import re
from functools import cache

from noirgen.content.corpora import corpus
from noirgen.model.slots import SLOT


@cache
def _later_than(year: int) -> re.Pattern[str]:
    lines = (line.split(":") for line in corpus("dated.txt"))
    words = [
        word.strip() for since, listed in lines if int(since) > year for word in listed.split(",")
    ]
    either = "|".join(map(re.escape, words)) or "(?!)"
    return re.compile(rf"(?i)(?<![\w#])(?:{either})(?:e?s|e?d|ing)?(?![\w#])")


def too_early_for(year: int, text: str) -> list[str]:
    """The words in a text that nobody in that year could have used. Movie is the game's term."""
    return _later_than(year).findall(SLOT.sub("", text).replace("Movie", ""))
