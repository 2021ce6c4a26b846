"""The case speaks of people by name. Told by one of them, or to one, it must say I and you."""

import re
from dataclasses import replace

from noirgen.content.notes import fixed
from noirgen.content.sheets import TellingSheet
from noirgen.model.slots import cased
from noirgen.model.verbs import plural

_AFTER_A_NAME = r"(?:\.(?:(they|them|their|theirs|themself)|full))?\}('s)?( [a-z]+(?:'t)?)?"


def in_the_first_person(telling: TellingSheet) -> TellingSheet:
    """Only what the lead narrates or is told to their face. The official account keeps the name."""
    return replace(
        telling,
        turn_scene=as_lead(telling.turn_scene),
        other=replace(telling.other, confession=as_lead(telling.other.confession)),
    )


def to_their_face(claim: str, who: str) -> str:
    """A Clue's claim, fit to stand inside the quotes of a speech to the suspect whom it names."""
    if re.match(rf"\{{{who}\}}(?!'s)", claim):
        claim = re.sub(fixed("next_verb"), lambda found: found[1] + plural(found[2]), claim)
    return as_lead('"' + claim.replace('"', "'"), who)[1:]


def as_lead(text: str, who: str = "obvious") -> str:
    def own(slot: re.Match[str]) -> str:
        before, following = text[: slot.start()], slot[3] or ""
        spoken_to = before.count('"') % 2 == 1
        last = re.findall(r"\w+|[^\w\s]", before)[-1:] or ["."]
        opens_clause = not last[0].isalpha() or last[0].lower() in fixed("clause_words").split()
        has_verb = following.strip() in fixed("helping_verbs").split()
        form = slot[1] or ("they" if has_verb or (opens_clause and following) else "them")
        if slot[2]:
            owns = following and following.strip() not in fixed("never_owned").split()
            form = "their" if owns else "theirs"
        forms = dict(
            p.split("=") for p in fixed("forms_you" if spoken_to else "forms_i").split("|")
        )
        if spoken_to and form == "they" and following:
            following = " " + plural(following[1:])
        return cased(forms[form], slot) + following

    return re.sub(rf"\{{{who}{_AFTER_A_NAME}", own, text)
