"""The Era is generated too: a year, a season, and what the City is going through."""

from dataclasses import dataclass, replace
from random import Random
from typing import get_args

from noirgen.city.names import Christening
from noirgen.content.corpora import lines_of
from noirgen.content.sheets import TroubleSheet
from noirgen.content.wording import Dealer
from noirgen.model.dice import shuffled
from noirgen.model.era import Almanac, Season, Trouble

_SPARE_NAMES = 12


@dataclass(frozen=True)
class Times:
    year: int
    season: Season
    troubles: list[TroubleSheet]


def set_the_times(rng: Random, words: Dealer) -> Times:
    """A pack's Era borrows troubles whatever their years."""
    era = words.library.era
    year, season = rng.randint(*era.years), rng.choice(get_args(Season))
    deck = words.deck(words.library.troubles, rng)
    deck.sort(key=lambda each: not each.years[0] <= year <= each.years[1])
    game = words.library.game
    # A Featurette that is set in the City brings one trouble of its own.
    own = [] if game.world else words.deck(words.library.featured.troubles, rng)[:1]
    return Times(year, game.season or season, [*own, *deck][: rng.choice((2, 3))])


def trouble(sheet: TroubleSheet, words: Dealer) -> Trouble:
    told = Trouble(id=sheet.id, text=sheet.text, headline=sheet.headline, told=sheet.told)
    return words.settle(told, {})


def almanac(names: Christening, words: Dealer) -> Almanac:
    def pairs(key: str) -> tuple[tuple[str, str], ...]:
        halves = (line.partition("|") for line in lines_of(words.phrases[key]))
        return tuple((left.strip(), right.strip()) for left, _, right in halves)

    written = Almanac(
        paper=words.phrase("paper"),
        message=words.phrase("message"),
        prices=pairs("prices"),
        slang=pairs("slang"),
        streets=tuple(shuffled(lines_of(words.phrases["street"]), words.rng)),
        spare_names=(),
    )
    return replace(words.settle(written, {}), spare_names=names.spare(_SPARE_NAMES))
