"""Topics that a player may ask not to see. A passage that has one ends with its mark: <drugs>."""

import re

from noirgen.model.slots import strings

TOPICS = ("children", "suicide", "drugs", "torture", "animals")
_MARK = re.compile(rf" ?<({'|'.join(TOPICS)})>")
_OPTIONAL = re.compile(r"\.(threat|offer|want|(side|as_a|as_b)\.scene)\.|\.actions\[|^\.stock\.")


def marked(text: str) -> set[str]:
    return set(_MARK.findall(text)) if "<" in text else set()


def unavoidable(thing: object) -> set[str]:
    """The topics that come with some plain data whichever of its passages are drawn.

    The beats and Actions inside a sheet are left out, as the Director can veto those one by one.
    """
    topics: set[str] = set()
    for key, pool in strings(thing):
        if "<" in pool and not _OPTIONAL.search(key):
            topics |= set.intersection(
                *(marked(line) for line in pool.splitlines() if line.strip())
            )
    return topics


def unmarked(text: str) -> str:
    return _MARK.sub("", text) if "<" in text else text
