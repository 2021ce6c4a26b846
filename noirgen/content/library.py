"""All the content for one Era: the shared passages as it retells them, its own, and any packs'."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from noirgen.content import shelves
from noirgen.content.corpora import corpus
from noirgen.content.folios import SECTIONS, merged
from noirgen.content.names import Names, read_names
from noirgen.content.sheets import EraSheet, Folio, RoleSheet
from noirgen.model.cast import Belonging
from noirgen.model.era import Stock

# How much likelier a sheet is to be dealt than a shared one.
_OWN, _FROM_A_PACK = 3, 12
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
    stock: Stock
    names: tuple[Names, ...]
    # By the id() of a sheet.
    weights: dict[int, int] = field(default_factory=dict)


def eras(packs: Sequence[Pack] = ()) -> list[EraSheet]:
    return [*shelves.shipped_eras().values(), *(era for pack in packs for era in pack.eras)]


@lru_cache(maxsize=32)
def library(era_id: str = "1940s", packs: tuple[Pack, ...] = ()) -> Library:
    """What a City is built from."""
    era = next(each for each in eras(packs) if each.id == era_id)
    base = shelves.shipped_eras()[era.like or era.id]
    era = replace(era, titles=base.titles | era.titles, miss=era.miss or base.miss)
    own = merged(shelves.own_to(base.id))
    general, local = (
        merged(folio for pack in packs for folio in pack.folios.get(scope, ()))
        for scope in ("", era.id)
    )
    added = merged([general, local])
    whole = merged([*shelves.shared_by(base.id, shelves.FOR_PREP), own, added])
    phrases = whole.phrases | {k: local.phrases[k] for k in _REPLACED if k in local.phrases}
    roles = tuple(_kitted(role, whole) for role in whole.roles)
    dropped = {*base.without, *era.without}
    weights = {
        id(sheet): weight
        for folio, weight in ((own, _OWN), (added, _FROM_A_PACK))
        for section in SECTIONS
        for sheet in getattr(folio, section)
    }
    # The Era's own traces suit any Crime, and would otherwise be in most cases.
    weights |= dict.fromkeys(map(id, own.needs), 1)
    theirs = (each for pack in packs for key in (era.id, "") for each in pack.names.get(key, ()))
    changed: dict[str, Any] = {
        "roles": roles,
        "tellings": tuple(each for each in whole.tellings if each.scheme not in dropped),
        "phrases": phrases,
    }
    return Library(
        **vars(whole) | changed,
        era=era,
        stock=_stock(base.id, added, phrases),
        names=(*theirs, read_names(base.id, corpus("names", f"{base.id}.txt"))),
        weights=weights
        | {id(role): _FROM_A_PACK for role in roles[len(roles) - len(added.roles) :]},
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
    shared = shelves.shared_by(stock.era, shelves.FOR_PLAY)
    whole = merged([*shared, *shelves.own_to(stock.era), added])
    own = {key: pool for key, pool in stock.phrases if key in _REPLACED}
    return Folio(beats=whole.beats, phrases=whole.phrases | own)
