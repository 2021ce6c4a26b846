"""Dice, and one random stream for each purpose."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, TypeVar

T = TypeVar("T")
Tier = Literal["strong", "weak", "miss"]


def stream(seed: str, *purpose: object) -> Random:
    # A string seed is stable between runs and machines; hash() of a string is not.
    return Random("/".join(map(str, (seed, *purpose))))


def shuffled(items: Sequence[T], rng: Random) -> list[T]:
    return rng.sample(items, len(items))


def two_dice(rng: Random) -> tuple[int, int]:
    return rng.randint(1, 6), rng.randint(1, 6)


@dataclass(frozen=True)
class Roll:
    dice: tuple[int, int]
    modifier: int = 0

    @property
    def total(self) -> int:
        return sum(self.dice) + self.modifier

    @property
    def tier(self) -> Tier:
        return "strong" if self.total >= 10 else "weak" if self.total >= 7 else "miss"

    def __str__(self) -> str:
        bonus = f" {'-' if self.modifier < 0 else '+'} {abs(self.modifier)}"
        return f"{self.dice[0]} + {self.dice[1]}{bonus if self.modifier else ''} = {self.total}"
