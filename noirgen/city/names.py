"""Names and pronouns. They have a stream of their own, so they never steer the truth."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from noirgen.content.names import Names
from noirgen.model.cast import Character, Pronouns
from noirgen.model.dice import stream

C = TypeVar("C", bound=Character)
_PRONOUNS: dict[Pronouns, int] = {"she": 47, "he": 47, "they": 6}
_FROM_A_PACK = 0.7


def short_name(name: str) -> str:
    """The surname, with any particle that belongs to it: van der Berg."""
    given, *rest = name.split()
    at = next((i for i, word in enumerate(rest) if word.islower()), len(rest) - 1)
    return " ".join(rest[at:]) or given


class Christening:
    """Gives out names, no two of which share an initial or a given name while others are left.

    `lists` has the packs' names first, and the Era's last.
    """

    def __init__(self, seed: str, lists: Sequence[Names], named: Iterable[Character] = ()) -> None:
        self._seed, self._lists = seed, lists
        self._initials: set[str] = set()
        self._given: set[str] = set()
        for each in named:
            self._take(each.name, each.short)

    def name(self, character: C, name: str | None = None, pronouns: Pronouns | None = None) -> C:
        rng = stream(self._seed, "name", character.id)
        drawn = rng.choices(list(_PRONOUNS), list(_PRONOUNS.values()))[0]
        pronouns = pronouns or (self.usual_pronouns(name) if name else drawn)
        name, short = (
            (name, short_name(name)) if name else self._draw(pronouns, rng, character.heritage)
        )
        self._take(name, short)
        return replace(character, name=name, short=short, pronouns=pronouns)

    def spare(self, count: int) -> tuple[str, ...]:
        """Names for whoever a GM has to make up on the night."""
        rng, names = stream(self._seed, "spare names"), []
        for number in range(count):
            name, short = self._draw("she" if number % 2 else "he", rng)
            self._take(name, short)
            names.append(name)
        return tuple(names)

    def usual_pronouns(self, name: str) -> Pronouns:
        """Those that the lists give to a first name, or else they."""
        given = name.split()[0].title()
        heritages = [kinds for names in self._lists for kinds in names.values()]
        usual = [each for each in _PRONOUNS if any(given in kinds[each] for kinds in heritages)]
        return usual[0] if len(usual) == 1 else "they"

    def _take(self, name: str, short: str) -> None:
        self._initials.add(short[0].upper())
        self._given |= {name.split()[0], short}

    def _draw(self, pronouns: Pronouns, rng: Random, heritage: str = "") -> tuple[str, str]:
        own = [
            {heritage: names[heritage]} for names in self._lists if heritage and heritage in names
        ]
        packs = self._lists[:-1] if rng.random() < _FROM_A_PACK else []
        free = (
            [pair for pair in self._unused(lists) if pair[1][0].upper() not in self._initials]
            for lists in (own, packs, self._lists[-1:])
        )
        kinds, surname = rng.choice(
            next((each for each in free if each), self._unused(self._lists))
        )
        given = kinds[pronouns] or kinds["she"] + kinds["he"]
        fresh = [each for each in given if each not in (*self._given, surname)]
        return f"{rng.choice(fresh or given)} {surname}", surname

    def _unused(self, lists: Sequence[Names]) -> list[tuple[dict[str, list[str]], str]]:
        heritages = (kinds for names in lists for kinds in names.values())
        return [(k, name) for k in heritages for name in k["surnames"] if name not in self._given]
