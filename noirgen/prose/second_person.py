"""The lead's narration, turned so that a GM can say it to a table."""

import re
from functools import cache

from noirgen.content.notes import fixed
from noirgen.content.wording import passages
from noirgen.model.slots import capital

_LEFT_ALONE = r'"[^"]*"|\{.*?\}|\bI [A-Z]{2,}\b|\b(?:[Aa]|[Tt]he) (?:\w+ )?mine\b'


@cache
def _forms() -> dict[str, str]:
    return dict(pair.split("=") for pair in fixed("as_you").split("|"))


def as_you(pool: str) -> str:
    """The first passage of a pool. Speech, slots, signs and "a mine" are left as they are."""
    forms = _forms()
    own = "|".join(re.escape(each) for form in forms for each in (form, capital(form)))
    text = passages(pool)[0].text if pool.strip() else ""

    def turned(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        you = forms.get(found[1]) or forms[found[1].lower()]
        opens = re.search(r"""(^|[.!?]["']? |// )$""", text[: found.start()])
        tags_speech = text[: found.start()].endswith(('?" ', '!" ')) and re.match(
            fixed("speech_tag"), text[found.end() :]
        )
        return capital(you) if opens and not tags_speech else you

    return re.sub(rf"{_LEFT_ALONE}|\b({own})\b(?!\.\w)", turned, text)
