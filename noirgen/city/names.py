"""Names and pronouns. They have a stream of their own, so they never steer the truth."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from typing import TypeVar

from noirgen.content.library import corpus
from noirgen.model.cast import Character, Pronouns
from noirgen.model.dice import stream

C = TypeVar("C", bound=Character)
_PRONOUNS: dict[Pronouns, int] = {"she": 47, "he": 47, "they": 6}


@cache
def _names(era: str) -> dict[tuple[str, str], list[str]]:
    """Each line of the list reads `heritage kind: name, name`."""
    names: dict[tuple[str, str], list[str]] = defaultdict(list)
    for line in corpus("names", f"{era}.txt"):
        heading, _, listed = line.partition(":")
        heritage, kind = heading.split()
        names[heritage, kind] += [name.strip() for name in listed.split(",")]
    return dict(names)


class Christening:
    """Gives out names, no two of which share an initial or a given name."""

    def __init__(self, seed: str, era: str) -> None:
        self._seed = seed
        self._names = _names(era)
        self._initials: set[str] = set()
        self._given: set[str] = set()

    def name(self, character: C, name: str | None = None, pronouns: Pronouns | None = None) -> C:
        rng = stream(self._seed, "name", character.id)
        drawn = rng.choices(list(_PRONOUNS), list(_PRONOUNS.values()))[0]
        pronouns = pronouns or (self._usual_pronouns(name) if name else drawn)
        if not name:
            heritage, surname = rng.choice(self._surnames())
            free = [n for n in self._names[heritage, pronouns] if n not in self._given]
            name = f"{rng.choice(free or self._names[heritage, pronouns])} {surname}"
        given, *rest = name.split()
        # A particle belongs to the surname: van der Berg.
        at = next((i for i, word in enumerate(rest) if word.islower()), len(rest) - 1)
        short = " ".join(rest[at:]) or given
        self._initials.add(short[0].upper())
        self._given |= {given, short}
        return replace(character, name=name, short=short, pronouns=pronouns)

    def _surnames(self) -> list[tuple[str, str]]:
        return [
            (heritage, name)
            for (heritage, kind), names in self._names.items()
            if kind == "surnames"
            for name in names
            if name[0] not in self._initials and name not in self._given
        ]

    def _usual_pronouns(self, name: str) -> Pronouns:
        """Those that the Era's lists give to a first name, or else they."""
        given = name.split()[0].title()
        kinds = {kind for (_, kind), names in self._names.items() if given in names}
        usual: list[Pronouns] = [each for each in _PRONOUNS if each in kinds]
        return usual[0] if len(usual) == 1 else "they"
