"""Fills a passage's slots with names and pronouns, and makes the grammar agree."""

import re
from functools import cache

from noirgen.content.notes import fixed
from noirgen.model.city import Town
from noirgen.model.errors import NoirgenError
from noirgen.model.slots import SLOT, bind_text, capital, cased, named, unsealed
from noirgen.model.topics import unmarked
from noirgen.model.verbs import plural

# Private-use characters, which are stripped from whatever a user types.
LINK = re.compile("\ue020(\\w+)\ue021(.*?)\ue022")
_AT_A_PLACE = re.compile(r"(?<!look )(?<!looked )(?<! [io]n )\b([Aa]t)(?= \{(l\d+)\})")
_ASIDES = r"never|always|still|just|also|already|now|even|often|sometimes|then|alone|\w+ly"
_AFTER_THEY = re.compile(rf"\{{(\w+)\.they\}} ((?:(?:{_ASIDES}) )*)([a-z]+(?:'t)?)")
_BEFORE_THEY = re.compile(r"(?i)\b((?:is|was|has|does)(?:n't)?) \{(\w+)\.they\}(?! [a-z]+ed\b)")


@cache
def _forms(pronouns: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in fixed(f"forms_{pronouns}").split("|"))


def link_to(key: str, words: str) -> str:
    return f"\ue020{key}\ue021{words}\ue022"


def fill(text: str, town: Town, own: str = "", linked: bool = False) -> str:
    """Finished prose. Names go in last and in one pass, so a name is never read as grammar.

    With `own` the lead's own place is "my office" or "your office". With `linked` each name is
    marked with its id, as `LINK` reads it.
    """
    text = _agree(unmarked(bind_text(text, town.parts)), town)
    text = _AT_A_PLACE.sub(lambda found: _placed(found, town), text) if "{l" in text else text

    def word(slot: re.Match[str]) -> str:
        place = town.places.get(slot[1])
        if own and place and place.belongs_to == town.lead.id:
            return cased(place.name.replace(f"{{{town.lead.id}}}'s", fixed(own)), slot)
        if place and place.belongs_to and not linked and _just_named(place.belongs_to, slot, town):
            their = _word(place.belongs_to, "their", town)
            return cased(place.name.replace(f"{{{place.belongs_to}}}'s", their), slot)
        words = cased(_word(slot[1], slot[2] or "", town), slot)
        is_name = linked and named(slot[1]) and slot[2] in (None, "full")
        return link_to(slot[1], words) if is_name else words

    return unsealed(SLOT.sub(word, text))


def _placed(found: re.Match[str], town: Town) -> str:
    word = town.places[found[2]].preposition
    return capital(word) if found[1] == "At" else word


def _just_named(owner: str, slot: re.Match[str], town: Town) -> bool:
    """Then it is "her office". The owner must be the only one named so far in the sentence."""
    sentence = re.split(r'[.!?]"? ', slot.string[: slot.start()])[-1]
    people = {who for who, _ in SLOT.findall(sentence) if who in town.characters}
    return people == {owner} and town.characters[owner].pronouns != "they"


def _agree(text: str, town: Town) -> str:
    def is_plural(who: str) -> bool:
        return who in town.characters and town.characters[who].pronouns == "they"

    def after(found: re.Match[str]) -> str:
        agreed = f"{{{found[1]}.they}} {found[2]}{plural(found[3])}"
        return agreed if is_plural(found[1]) else found[0]

    def before(found: re.Match[str]) -> str:
        return f"{plural(found[1])} {{{found[2]}.they}}" if is_plural(found[2]) else found[0]

    if ".they}" not in text:
        return text
    return _BEFORE_THEY.sub(before, _AFTER_THEY.sub(after, text))


def _word(who: str, form: str, town: Town) -> str:
    if who in town.places:
        return SLOT.sub(lambda s: _word(s[1], s[2] or "", town), town.places[who].name)
    if who not in town.characters:
        raise NoirgenError(f"A pack's passage names {{{who}}}, who is not cast in it. Reword it.")
    character = town.characters[who]
    forms = _forms(character.pronouns)
    if form.startswith("verb "):
        verb = form.removeprefix("verb ")
        return plural(verb) if character.pronouns == "they" else verb
    if form == "mr":
        title = town.parts["miss"] if character.pronouns == "she" else forms["mr"]
        titled = title and character.name != character.short
        return f"{title} {character.short}" if titled else character.name
    own = {
        "": character.short,
        "full": character.name,
        "first": character.name.split()[0] if character.trade else character.name,
        "trade": character.trade or character.name,
        "job": re.sub(r"^(an?|the) ", "", character.trade or character.name),
    }
    return own[form] if form in own else forms[form]
