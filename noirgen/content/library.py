"""All the content for one Era: the shared passages as it retells them, its own, and any packs'."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from noirgen.content import shelves
from noirgen.content.corpora import corpus
from noirgen.content.folios import SECTIONS, merged
from noirgen.content.games import GameSheet, games
from noirgen.content.names import Names, read_names
from noirgen.content.sheets import EraSheet, Folio, RoleSheet
from noirgen.model.cast import Belonging
from noirgen.model.era import USUAL_GAME, Stock
from noirgen.model.errors import OptionError

# How much likelier a sheet is to be dealt than a shared one.
_OWN, _OF_THE_GAME, _FROM_A_PACK = 3, 5, 12
# A pack's lines for these take the place of ours, where it is writing for one Era.
_REPLACED = ("city", "street", "paper", "message", "prices", "slang", "bag", "retainer")


@dataclass(frozen=True, eq=False)
class Pack:
    """What users' folders hold. Each file is under the Era whose folder it is in, or under ""."""

    folios: dict[str, list[Folio]]
    names: dict[str, list[Names]]

    @property
    def eras(self) -> list[EraSheet]:
        return [era for folios in self.folios.values() for folio in folios for era in folio.eras]


@dataclass(frozen=True, kw_only=True)
class Library(Folio):
    era: EraSheet
    game: GameSheet
    # What the game or Featurette brings, which is among the rest too.
    featured: Folio
    stock: Stock
    names: tuple[Names, ...]
    # By the id() of a sheet.
    weights: dict[int, int] = field(default_factory=dict)


def eras(packs: Sequence[Pack] = ()) -> list[EraSheet]:
    return [*shelves.shipped_eras().values(), *(era for pack in packs for era in pack.eras)]


@lru_cache(maxsize=32)
def library(era_id: str = "1940s", packs: tuple[Pack, ...] = (), game: str = USUAL_GAME) -> Library:
    """What a City is built from."""
    era = next(each for each in eras(packs) if each.id == era_id)
    base = shelves.shipped_eras()[era.like or era.id]
    era = replace(era, titles=base.titles | era.titles, miss=era.miss or base.miss)
    sheet = games()[game]
    featured = merged(shelves.of_the_game(sheet.folders))
    if sheet.world:
        return _world(sheet, featured, era, base.id, packs)
    own = merged(shelves.own_to(base.id))
    general, local = (
        merged(folio for pack in packs for folio in pack.folios.get(scope, ()))
        for scope in ("", era.id)
    )
    added = merged([general, local])
    whole = merged([*shelves.shared_by(base.id, shelves.FOR_PREP), own, featured, added])
    phrases = whole.phrases | {k: local.phrases[k] for k in _REPLACED if k in local.phrases}
    roles = tuple(_kitted(role, whole) for role in whole.roles)
    dropped = {*base.without, *era.without}
    weights = {
        id(sheet): weight
        for folio, weight in ((own, _OWN), (featured, _OF_THE_GAME), (added, _FROM_A_PACK))
        for section in SECTIONS
        for sheet in getattr(folio, section)
    }
    # The Era's own traces suit any Crime, and would otherwise be in most cases.
    weights |= dict.fromkeys(map(id, own.needs), 1)
    theirs = (each for pack in packs for key in (era.id, "") for each in pack.names.get(key, ()))
    changed: dict[str, Any] = {
        "roles": _in_parts(sheet, roles) if sheet.parts else roles,
        "troubles": (*own.troubles, *added.troubles),
        "tellings": tuple(each for each in whole.tellings if each.scheme not in dropped),
        "phrases": phrases,
    }
    return Library(
        **vars(whole) | changed,
        era=replace(era, titles={}) if sheet.parts else era,
        game=sheet,
        featured=featured,
        stock=replace(_stock(base.id, added, phrases), game=game),
        names=(*theirs, read_names(base.id, corpus("names", f"{base.id}.txt"))),
        weights=weights
        | {id(role): _FROM_A_PACK for role in roles[len(roles) - len(added.roles) :]},
    )


def _world(
    game: GameSheet, folio: Folio, era: EraSheet, base: str, packs: tuple[Pack, ...]
) -> Library:
    """An Era gives it no more than a year and names. A world with no Era has names of its own."""
    if packs:
        raise OptionError(f"--pack: a pack adds to the City, and {game.name} has none. Drop it.")
    names = base if game.eras else game.id
    return Library(
        **vars(folio),
        era=replace(era, id=era.id if game.eras else "", titles={}),
        game=game,
        featured=folio,
        stock=Stock(era=base, game=game.id),
        names=(read_names(names, corpus("names", f"{names}.txt")),),
    )


def _in_parts(game: GameSheet, roles: tuple[RoleSheet, ...]) -> tuple[RoleSheet, ...]:
    """The smaller games have no numbers, Belongings or Actions."""
    bare: dict[str, Any] = {"motivations": (), "belongings": (), "actions": (), "picks": 0}
    return tuple(
        replace(role, name=p.title, aliases=p.aliases, blurb=p.blurb, part=p.id, **bare)
        for p in game.parts
        for role in roles
        if role.id in p.sheets
    )


def _kitted(role: RoleSheet, whole: Folio) -> RoleSheet:
    kit = (each for each in whole.kit if role.id in each.roles)
    things = (Belonging(name=each.name, tags=each.tags, injury=each.injury) for each in kit)
    return replace(role, belongings=(*role.belongings, *things))


def _stock(era: str, added: Folio, phrases: dict[str, str]) -> Stock:
    pools = {key: phrases[key] if key in _REPLACED else pool for key, pool in added.phrases.items()}
    return Stock(era=era, beats=added.beats, phrases=tuple(pools.items()))


@lru_cache(maxsize=32)
def repertoire(stock: Stock) -> Folio:
    """What the Director plays from: the beats and the phrases."""
    added = Folio(beats=stock.beats, phrases=dict(stock.phrases))
    game = games()[stock.game]
    if game.world:
        shared = [shelves.shipped("phrases/sequels.toml")]
    else:
        shared = [*shelves.shared_by(stock.era, shelves.FOR_PLAY), *shelves.own_to(stock.era)]
    whole = merged([*shared, *shelves.of_the_game(game.folders), added])
    own = {key: pool for key, pool in stock.phrases if key in _REPLACED}
    return Folio(beats=whole.beats, actions=whole.actions, phrases=whole.phrases | own)
