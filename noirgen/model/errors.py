"""The errors that a user can cause, each worded as one line with the cause and the fix."""

from collections.abc import Iterable
from difflib import get_close_matches


class NoirgenError(Exception):
    """Something failed for a reason that the user can mend."""


class OptionError(NoirgenError):
    """An option has a value that cannot be used."""


def nearest(word: str, known: Iterable[str]) -> str:
    """A sentence that suggests the known value most like `word`."""
    by_lower = {each.lower(): each for each in known}
    typed = word.lower()[:80]
    # Two keys struck in the wrong order are the likeliest slip of all.
    swapped = [each for each in by_lower if sorted(each) == sorted(typed)]
    close = swapped or get_close_matches(typed, by_lower, n=1, cutoff=0)
    return f'Did you mean "{by_lower[close[0]]}"?' if close else ""
