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
_LONGEST, _TRIES = 40, 12
# Sentences are spliced only where a new clause begins, so that they keep their grammar.
_HINGE = re.compile(
    r"(,? (?:and|but|so|because|until|while) )"
    r"(?=(?:I|we|he|she|they|it|the|my|nobody|somebody|everybody) (?:\S+ ){2})"
)
Sentences = tuple[str, ...]


class _Chain(markovify.Chain):  # type: ignore[misc]
    """Draws from a stream of its own; markovify's draws from the global one."""

    rng: Random

    def move(self, state: tuple[str, ...]) -> str:
        following: dict[str, int] = self.model[state]
        return self.rng.choices(list(following), list(following.values()))[0]


@lru_cache(maxsize=4)
def _chain(name: str, own: Sentences) -> _Chain:
    return _Chain([_HINGE.split(line) for line in (*corpus(name), *own)], state_size=1)


def drift(name: str, own: Sentences, rng: Random, count: int) -> str:
    """A few sentences. Every other one sets out from the user's own text, if there is any."""
    chain, said = _chain(name, own), list[str]()
    chain.rng = rng
    for number in range(count):
        for _ in range(_TRIES):
            line = rng.choice(own if own and number % 2 == 0 else corpus(name))
            start = _HINGE.split(line)[0]
            pieces = [start, *chain.walk((start,))]
            sentence, before = capital("".join(pieces)), " ".join(said)
            if sentence.count(" ") < _LONGEST and not (start in before or pieces[-1] in before):
                break
        if sentence.count(" ") >= _LONGEST:
            sentence = " ".join(sentence.split()[:_LONGEST]) + "..."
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
