"""What a player has chosen for their own Role. Whatever is left None is dealt."""

from dataclasses import dataclass

from noirgen.model.beats import Motivation


@dataclass(frozen=True)
class Picks:
    """Numbers count from 0, down the Role's sheet."""

    motivations: int | None = None
    raised: Motivation | None = None
    secret: int | None = None
    goal: int | None = None
    belongings: tuple[int, ...] | None = None
    actions: tuple[int, ...] | None = None
    hooks: tuple[str, ...] = ()
    location: str | None = None
    fact: str | None = None
