"""Sentences that wander, from markovify, for moments that carry no fact."""

from random import Random

import markovify

from noirgen.content.library import corpus

_SHORTEST, _LONGEST, _TRIES = 7, 24, 40


class _Chain(markovify.Chain):  # type: ignore[misc]
    """Draws from a stream of its own; markovify's draws from the global one."""

    def __init__(self, lines: tuple[str, ...], rng: Random) -> None:
        super().__init__([line.split() for line in lines], state_size=2)
        self.rng = rng

    def move(self, state: tuple[str, ...]) -> str:
        following: dict[str, int] = self.model[state]
        return self.rng.choices(list(following), list(following.values()))[0]


def drift(name: str, rng: Random, sentences: int = 3) -> str:
    chain = _Chain(corpus(name), rng)
    walks = (chain.walk() for _ in range(_TRIES))
    fitting = dict.fromkeys(" ".join(w) for w in walks if _SHORTEST <= len(w) <= _LONGEST)
    return " ".join(list(fitting)[:sentences])
