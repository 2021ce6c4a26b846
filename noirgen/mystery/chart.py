"""Rolls the Crime on the book's chart."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from noirgen.content.sheets import CrimeSheet, EntrySheet
from noirgen.content.wording import Dealer
from noirgen.model.dice import shuffled


@dataclass(frozen=True)
class Rolled:
    """The first kind and entry carry the case. A second of either came from a tie."""

    kinds: tuple[CrimeSheet, ...]
    entries: tuple[EntrySheet, ...]


def commonest(faces: Sequence[int], rng: Random) -> list[int]:
    """The face rolled most. Ties combine, two at most."""
    counts = Counter(faces)
    tied = sorted(face for face, count in counts.items() if count == max(counts.values()))
    return shuffled(tied, rng)[:2]


def roll_crime(dice: int, wanted: CrimeSheet | None, words: Dealer) -> Rolled:
    """Every Role rolls a die for the kind, and again for the entry."""
    rng, library = words.rng, words.library
    if library.game.world:
        # A world has one kind of wrong, or one die's worth of Themes, and so no ties.
        kind = wanted or rng.choice(library.crimes)
        chart = [entry for entry in library.entries if entry.crime == kind.id]
        return Rolled((kind,), (words.pick(chart, rng),))
    kind_faces, entry_faces = (
        commonest([rng.randint(1, 6) for _ in range(dice)], rng) for _ in range(2)
    )
    crimes = words.library.crimes
    kinds = [wanted] if wanted else [next(c for c in crimes if c.face == f) for f in kind_faces]
    chart = [entry for entry in words.library.entries if entry.crime == kinds[0].id]
    entries = [words.pick([each for each in chart if each.face == f], rng) for f in entry_faces]
    # One victim cannot be the same Role's lover and kin, so two ties do not combine.
    if all(entry.tie for entry in entries):
        del entries[1:]
    return Rolled(tuple(kinds), tuple(entries))
