"""The content that ships has no fault, and no word from a later time, as each Era reads it.

python benchmarks/content_faults.py
"""

import re
import sys
import tomllib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from importlib.resources import files

from watching import report

from noirgen.content import shelves
from noirgen.content.checks import faults
from noirgen.content.corpora import corpus
from noirgen.content.dated import too_early_for
from noirgen.content.folios import merged
from noirgen.content.games import games
from noirgen.content.lint import Lint
from noirgen.content.sheets import Folio
from noirgen.model.slots import strings

SHARED = shelves.files_in(*sorted({*shelves.FOR_PREP, *shelves.FOR_PLAY}))
# The game's own terms, and what an Era with no telephone never draws.
_NOT_PROSE = re.compile(
    r"\.(id|aliases|needs|not_with|not_a|not_b|not_for|regulars|roles|shape|tags|at|cue)(\[\d+\])?$|^\.(schemes|stances)"
)
_BY_TELEPHONE = re.compile(r"\.phrases\.(no_)?telephone_")


@cache
def _lint(era: str) -> Lint:
    """A shared beat may wait for one of the 1940s' Locations, which other Eras need not have."""
    layers = shelves.shipped_eras()[era].retold
    places = Folio(locations=merged(shelves.own_to("1940s")).locations)
    shared = (shelves.shipped(name, layers) for name in SHARED)
    return Lint(merged([*shared, places, *shelves.own_to(era)]))


def _anachronisms(folio: Folio, era: str) -> Iterator[str]:
    sheet = shelves.shipped_eras()[era]
    unused = [
        f".tellings[{n}]" for n, t in enumerate(folio.tellings, 1) if t.scheme in sheet.without
    ]
    for key, text in strings(folio):
        skipped = _NOT_PROSE.search(key) or key.startswith(tuple(unused))
        skipped = skipped or re.fullmatch(r"\.roles\[\d+\]\.name", key)
        if not (skipped or (sheet.without and _BY_TELEPHONE.match(key))):
            prose = re.sub(r"(?m)^\[.*?\]", "", text)
            if words := too_early_for(sheet.years[0], prose):
                yield f"{key[1:]}: too early for {', '.join(words)}"


def _file_faults(name: str, folio: Folio, era: str) -> Iterator[str]:
    lint = _lint(era)
    found = (*faults(folio, lint.whole, lint), *_anachronisms(folio, era))
    return (f"{name}: {fault}" for fault in found)


def own_faults(era: str) -> Iterator[str]:
    sheet = shelves.shipped_eras()[era]
    for name in shelves.files_in(f"eras/{era}"):
        yield from _file_faults(name, shelves.shipped(name), era)
    for name in ("dreams.txt", f"overheard/{era}.txt"):
        if words := too_early_for(sheet.years[0], " ".join(corpus(name))):
            yield f"{name}: too early for {', '.join(words)}"


def shared_faults(era: str) -> Iterator[str]:
    layers = shelves.shipped_eras()[era].retold
    for name in SHARED:
        yield from _file_faults(name, shelves.shipped(name, layers), era)
        retelling = shelves.retelling(name, layers)
        retelling.of(tomllib.loads(files("noirgen.grammars").joinpath(name).read_text("utf-8")))
        for key, found in retelling.found.items():
            if len(found) != 1:
                fault = "opens more than one passage" if found else "no longer there"
                yield f"{name}: retold, but {fault}: {key}"


def game_faults(game: str) -> Iterator[str]:
    """As the earliest of its Eras reads it."""
    sheet, names = games()[game], shelves.files_in(*games()[game].folders)
    era = min(sheet.eras, default="near-future" if sheet.world else "1770s")
    own = shelves.of_the_game(sheet.folders)
    whole = merged(own if sheet.world else [_lint(era).whole, *own])
    lint = Lint(whole, whole.phrases | _lint(era).whole.phrases)
    for name, folio in zip(names, own, strict=True):
        found = (*faults(folio, whole, lint), *_anachronisms(folio, era))
        yield from (f"{name}: {fault}" for fault in found)


def _faults(era: str) -> list[str]:
    """Eras that are retold alike are read once, as the earliest of them."""
    eras = shelves.shipped_eras()
    first = next(each.id for each in eras.values() if each.retold == eras[era].retold)
    found = (*own_faults(era), *(shared_faults(era) if era == first else ()))
    return [f"{era}: {fault}" for fault in found]


def main() -> bool:
    with ProcessPoolExecutor() as pool:
        found = [fault for each in pool.map(_faults, shelves.shipped_eras()) for fault in each]
    found += (fault for game in games() for fault in game_faults(game))
    print("\n".join(found[:200]))
    return report("faults in the content, over all Eras and games", len(found), most=0)


if __name__ == "__main__":
    sys.exit(not main())
