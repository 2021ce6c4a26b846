"""Verbs are written as for she, and made to agree."""

import re

_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}
_NO_VERBS = ("as", "this", "his", "its", "perhaps", "always")


def plural(verb: str) -> str:
    """The form that goes with they, given the one that goes with she."""
    stem, negative = verb.removesuffix("n't"), "n't" if verb.endswith("n't") else ""
    if stem.lower() in _IRREGULAR:
        agreed = _IRREGULAR[stem.lower()]
        return (agreed.capitalize() if stem[0].isupper() else agreed) + negative
    if negative or not re.search("[^s]s$", verb) or verb in _NO_VERBS:
        return verb
    if verb.endswith("ies") and len(verb) > 4:
        return verb[:-3] + "y"
    return verb[:-2] if re.search(r"(ss|sh|ch|x|zz|o)es$", verb) else verb[:-1]
