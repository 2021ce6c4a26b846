"""Text as people type it."""

import re
import unicodedata

LONGEST_NAME = 60


def plain(text: str) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    if spaced.isprintable():
        return spaced
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Co"))


def folded(text: str) -> str:
    """Letter case, spaces, hyphens and apostrophes do not matter in a value."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", text).casefold())
