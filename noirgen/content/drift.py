"""Sentences that wander, from markovify, for moments that carry no fact: a dream, a drunk."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from random import Random

import markovify

from noirgen.content.corpora import corpus, read_text
from noirgen.model.errors import NoirgenError
from noirgen.model.slots import capital, literal
from noirgen.model.typed import plain

LARGEST_MB = 2
_SHORTEST, _LONGEST, _TRIES = 7, 24, 12
Sentences = tuple[str, ...]


class _Chain(markovify.Chain):  # type: ignore[misc]
    """Draws from a stream of its own; markovify's draws from the global one."""

    rng: Random

    def move(self, state: tuple[str, ...]) -> str:
        following: dict[str, int] = self.model[state]
        return self.rng.choices(list(following), list(following.values()))[0]


@lru_cache(maxsize=4)
def _chain(name: str, own: Sentences) -> _Chain:
    return _Chain([line.split() for line in (*corpus(name), *own)], state_size=2)


def drift(name: str, own: Sentences, rng: Random, count: int) -> str:
    """A few sentences. Every other one sets out from the user's own text, if there is any."""
    chain, said = _chain(name, own), list[str]()
    chain.rng = rng
    for number in range(count):
        for _ in range(_TRIES):
            start = rng.choice(own if own and number % 2 == 0 else corpus(name)).split()[:2]
            words = [*start, *chain.walk(tuple(start))][: 2 * _LONGEST]
            sentence = capital(" ".join(words))
            if _SHORTEST <= len(words) <= _LONGEST and sentence not in said:
                break
        said.append(sentence)
    return literal(" ".join(said))


def read_corpus(paths: Sequence[str]) -> Sentences:
    """The sentences of a user's plain text, however its lines are wrapped."""
    sentences: list[str] = []
    for path in paths:
        text = re.sub(r'["“”]', "", read_text(Path(path).expanduser(), LARGEST_MB))
        # Text with no stops in it has a sentence to a line.
        pattern = r"(?<=[.!?…])\s+|\n\s*\n" if re.search(r"[.!?…](\s|$)", text) else r"\n"
        found = [each for each in map(plain, re.split(pattern, text)) if each.count(" ") > 1]
        if not found:
            raise NoirgenError(f"{path} has no sentence of three words or more. Add some.")
        sentences += (each if each[-1] in ".!?…" else f"{each}." for each in found)
    return tuple(sentences)
