"""A City, fresh or stored, with the changes that a GM has asked for."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from noirgen.model.city import City
from noirgen.model.errors import OptionError
from noirgen.model.typed import folded, plain
from noirgen.prep.generate import deal_city, proved
from noirgen.prep.naming import rename, repronoun
from noirgen.prep.options import FEWEST_ROLES, Options, read_crime
from noirgen.prep.reroll import reroll
from noirgen.prep.seating import for_solo_play, read_cast, seat
from noirgen.prep.sources import Sources
from noirgen.prep.store import load_city

MOST_CHANGES = 50


@dataclass(frozen=True, kw_only=True)
class Changes:
    """They are made in this order."""

    source: str | None = None
    cast: str | None = None
    reroll: Sequence[str] = ()
    rename: Sequence[str] = ()
    repronoun: Sequence[str] = ()


def obtain(options: Options, sources: Sources, changes: Changes, to_play: bool = False) -> City:
    if len(changes.reroll) + len(changes.rename) + len(changes.repronoun) > MOST_CHANGES:
        raise OptionError(f"Make up to {MOST_CHANGES} changes at once, and store the City between.")
    if changes.source is None:
        city = deal_city(options, sources)
    else:
        city = _loaded(options, sources, changes, to_play)
    if changes.cast is not None:
        library = sources.library_of(city)
        city = _noted(seat(city, read_cast(changes.cast, library), library), "--cast", changes.cast)
    for name in changes.reroll:
        library = sources.library_of(city)
        kind = read_crime(options.crime, library)
        city = _noted(reroll(city, name, library, kind), "--reroll", name)
    for pair in changes.rename:
        city = _noted(rename(city, pair), "--rename", pair)
    for pair in changes.repronoun:
        city = _noted(repronoun(city, pair), "--repronoun", pair)
    if to_play and len(city.roles) < FEWEST_ROLES:
        raise OptionError(
            f"A Movie needs {FEWEST_ROLES} Roles. Use a City with more, or with none."
        )
    return proved(city)


def _noted(city: City, flag: str, value: str) -> City:
    return replace(city, flags=(*city.flags, flag, plain(value)))


def _loaded(options: Options, sources: Sources, changes: Changes, to_play: bool) -> City:
    """The file settles the options, but for who the player is and what a new Crime should be."""
    city = load_city(changes.source or "")
    city = replace(city, flags=(*city.flags, *sources.flags))
    casting = to_play and not city.roles and changes.cast is None
    new_crime = any(folded(name) in ("crime", "thecrime") for name in changes.reroll)
    usable = ["pack", *["crime"] * new_crime, *("role", "roles") * casting]
    usable += ("name", "pronouns") * bool(casting or city.roles)
    given = {f.name: getattr(options, f.name) for f in fields(options)}
    for flag, value in given.items():
        if value is not None and flag not in usable:
            raise OptionError(f"--from: the stored City settles --{flag}. Drop one or the other.")
        if value is not None and flag != "pack":
            city = _noted(city, f"--{flag}", str(value))
    if casting:
        library = sources.library_of(city)
        return seat(city, for_solo_play(city, options, library), library)
    if options.name is not None:
        city = rename(city, f"{city.lead.id}={options.name}")
    if options.pronouns is not None:
        city = repronoun(city, f"{city.lead.id}={options.pronouns}")
    return city
