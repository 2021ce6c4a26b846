"""Reads a list of names. Each line is `heritage kind: name, name`."""

import re
from collections.abc import Iterable

from noirgen.model.errors import NoirgenError
from noirgen.model.typed import LONGEST_NAME, plain

KINDS = ("surnames", "she", "he", "they")
# By heritage, and then by kind.
Names = dict[str, dict[str, list[str]]]
_LINE = re.compile(rf"(?i)(?:(.*) )?({'|'.join(KINDS)}) ?:(.*)")


def read_names(file: str, lines: Iterable[str]) -> Names:
    names: Names = {}
    for number, line in enumerate(map(plain, lines), 1):
        if not line or line.startswith("#"):
            continue
        if not (found := _LINE.fullmatch(line)):
            raise NoirgenError(
                f"{file}: line {number}: start it with surnames, she, he or they and a colon, "
                'as in "irish she: Bridie, Nora".'
            )
        listed = [name.strip() for name in re.split("[,;]", found[3]) if name.strip()]
        if any(len(name) > LONGEST_NAME // 2 for name in listed):
            raise NoirgenError(f"{file}: line {number}: a name is too long. Put commas between.")
        kinds = names.setdefault((found[1] or "").casefold(), {kind: [] for kind in KINDS})
        kinds[found[2].lower()] += listed
    for heritage, kinds in names.items():
        if missing := [kind for kind in KINDS[:3] if not kinds[kind]]:
            line = f"{heritage} {missing[0]}:".strip()
            raise NoirgenError(f'{file}: there are no names for "{line}". Add that line.')
    return names
