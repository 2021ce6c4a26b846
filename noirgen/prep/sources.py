"""The user's own packs and corpora, read and checked once for however many Cities."""

from dataclasses import dataclass

from noirgen.content.drift import read_corpus
from noirgen.content.games import games
from noirgen.content.library import Library, Pack, eras, library
from noirgen.content.packs import read_packs
from noirgen.model.city import City
from noirgen.model.era import USUAL_GAME
from noirgen.model.errors import OptionError
from noirgen.prep.options import Options, Paths, pick

USUAL_ERA = "1940s"


@dataclass(frozen=True)
class Sources:
    packs: tuple[Pack, ...] = ()
    corpus: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()

    def library(self, era: str | None, game: str = USUAL_GAME) -> Library:
        known = {name: each.id for each in eras(self.packs) for name in (each.id, *each.aliases)}
        sheet = games()[game]
        chosen = pick("--era", (*sheet.eras, USUAL_ERA)[0] if era is None else era, known, "eras")
        if sheet.eras and chosen not in sheet.eras:
            allowed = ", ".join(sorted(sheet.eras))
            raise OptionError(f"--era: {sheet.name} is set in one of these: {allowed}.")
        return library(chosen, self.packs, game)

    def library_of(self, city: City) -> Library:
        if city.era and city.era not in (era.id for era in eras(self.packs)):
            raise OptionError(f'The Era "{city.era}" came from a pack. Give --pack again.')
        return self.library(city.era or None, city.game)


def _each(paths: Paths) -> list[str]:
    several = paths if isinstance(paths, list | tuple) else [] if paths is None else [paths]
    return list(dict.fromkeys(map(str, several)))


def read_sources(options: Options) -> Sources:
    packs, corpora = _each(options.pack), _each(options.corpus)
    given = [*(("--pack", each) for each in packs), *(("--corpus", each) for each in corpora)]
    flags = tuple(word for pair in given for word in pair)
    return Sources(read_packs(packs) if packs else (), read_corpus(corpora), flags)
