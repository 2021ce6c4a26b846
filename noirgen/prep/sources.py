"""The user's own packs and corpora, read and checked once for however many Cities."""

from dataclasses import dataclass

from noirgen.content.drift import read_corpus
from noirgen.content.library import Library, Pack, eras, library
from noirgen.content.packs import read_packs
from noirgen.prep.options import Options, Paths, pick

USUAL_ERA = "1940s"


@dataclass(frozen=True)
class Sources:
    packs: tuple[Pack, ...] = ()
    corpus: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()

    def library(self, era: str | None) -> Library:
        known = {name: each.id for each in eras(self.packs) for name in (each.id, *each.aliases)}
        return library(pick("--era", USUAL_ERA if era is None else era, known, "eras"), self.packs)


def _each(paths: Paths) -> list[str]:
    several = paths if isinstance(paths, list | tuple) else [] if paths is None else [paths]
    return list(dict.fromkeys(map(str, several)))


def read_sources(options: Options) -> Sources:
    packs, corpora = _each(options.pack), _each(options.corpus)
    given = [*(("--pack", each) for each in packs), *(("--corpus", each) for each in corpora)]
    flags = tuple(word for pair in given for word in pair)
    return Sources(read_packs(packs) if packs else (), read_corpus(corpora), flags)
