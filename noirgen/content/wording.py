"""Draws passages from pools by veto, score and draw, and expands their symbols with tracery."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeVar
from zlib import crc32

import tracery

from noirgen.content.library import Library
from noirgen.model.slots import SLOT, Parts, bind_text, reworded
from noirgen.model.topics import marked, unavoidable

T = TypeVar("T")
SYMBOL = re.compile(r"#(\w+)#")
_ARTICLE = re.compile(r"(?i)\b(the|an?) $")
_TAGGED = re.compile(r"(?:\[(.*?)\])?\s*(.*)")
# How much likelier a passage is for each tag that makes it particular.
_PARTICULAR = 4


class Passage(NamedTuple):
    needs: tuple[str, ...]
    text: str
    mark: int


def _mark(text: str) -> int:
    """The same for a passage whoever is cast in it."""
    return crc32(SLOT.sub("", text)[:60].encode())


@lru_cache(maxsize=1024)
def passages(pool: str) -> tuple[Passage, ...]:
    lines = (_TAGGED.fullmatch(line.strip()) for line in pool.splitlines() if line.strip())
    return tuple(
        Passage(tuple((line[1] or "").split()), line[2], _mark(line[2])) for line in lines if line
    )


def holds(needs: Iterable[str], tags: Set[str]) -> bool:
    return all(need[1:] not in tags if need[0] == "!" else need in tags for need in needs)


class Wording(tracery.Grammar):  # type: ignore[misc]
    """A grammar with a stream of its own, and a bag that holds back what has been read."""

    def __init__(
        self,
        phrases: Mapping[str, str],
        rng: Random,
        used: Iterable[int] = (),
        avoid: Iterable[str] = (),
    ) -> None:
        super().__init__({})
        self.phrases = phrases
        self.rng = rng
        self.used = dict.fromkeys(used)
        self.avoid = set(avoid)

    def select_rule(self, key: str, node: object, errors: object) -> str:
        return self._draw(self.phrases[key], frozenset())

    def say(self, pool: str, tags: Set[str] = frozenset()) -> str:
        """One passage of a pool, with its slots still open."""
        return self._expand(self._draw(pool, tags))

    def phrase(self, key: str, parts: Parts | None = None, tags: Set[str] = frozenset()) -> str:
        return bind_text(self.say(self.phrases[key], tags), parts or {})

    def settle(self, thing: T, parts: Parts) -> T:
        """Cast a sheet's parts and fix its symbols, so that it needs no grammar again."""
        return reworded(thing, lambda text: bind_text(self._expand(text), parts))

    def _expand(self, text: str) -> str:
        # Only the symbols go to tracery, which would read a pool's [tags] as its own actions.
        return SYMBOL.sub(self._drawn_for, text) if "#" in text else text

    def _drawn_for(self, symbol: re.Match[str]) -> str:
        """It is "on the Plank Road", and also "the Plank Road horsecar"."""
        words: str = self.flatten(symbol[0])
        has_article = _ARTICLE.search(symbol.string, max(0, symbol.start() - 5), symbol.start())
        return words.removeprefix("the ") if has_article else words

    def _draw(self, pool: str, tags: Set[str]) -> str:
        every = passages(pool)
        if len(every) < 2:
            return "".join(each.text for each in every)
        fitting = [each for each in every if holds(each.needs, tags)] or list(every)
        if self.avoid:
            fitting = [each for each in fitting if not marked(each.text) & self.avoid] or fitting
        fresh = [each for each in fitting if each.mark not in self.used]
        if fresh:
            weights = [_PARTICULAR ** sum(n[0] != "!" for n in each.needs) for each in fresh]
            chosen = self.rng.choices(fresh, weights)[0]
        else:
            by_mark = {each.mark: each for each in fitting}
            chosen = by_mark[next(mark for mark in self.used if mark in by_mark)]
            del self.used[chosen.mark]
        self.used[chosen.mark] = None
        return chosen.text


class Dealer(Wording):
    """Deals an Era's sheets as well as its passages."""

    def __init__(self, library: Library, rng: Random, avoid: Iterable[str] = ()) -> None:
        super().__init__(library.phrases, rng, avoid=avoid)
        self.library = library

    def allowed(self, deck: Iterable[T]) -> list[T]:
        """The sheets without an avoided topic, or all of them if there are none."""
        cards = list(deck)
        clean = [each for each in cards if not (self.avoid and unavoidable(each) & self.avoid)]
        return clean or cards

    def deck(self, sheets: Sequence[T], rng: Random) -> list[T]:
        """Shuffled, with the Era's own and a pack's nearer the top.

        Topics are taken out after the shuffle, so avoiding one changes only a deal that had it.
        """
        weights = self.library.weights
        places = [rng.expovariate(weights.get(id(each), 1)) for each in sheets]
        return self.allowed(sheets[at] for at in sorted(range(len(sheets)), key=places.__getitem__))

    def pick(self, sheets: Sequence[T], rng: Random) -> T:
        return self.deck(sheets, rng)[0]
