"""Text as people type it."""

import re
import unicodedata

LONGEST_NAME = 60
_UNSEEN = ("Cc", "Cf", "Cs", "Co")
# Some scripts, and emoji, are spelled with these.
_JOINERS = "\u200c\u200d"


def plain(text: str) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    if spaced.isprintable():
        return spaced
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    return " ".join("".join(kept).split())


def folded(text: str) -> str:
    """Letter case, spaces, hyphens and apostrophes do not matter in a value."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", text).casefold())
