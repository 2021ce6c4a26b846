"""Options once read: every value checked, and the flags that would say them again."""

from dataclasses import dataclass
from typing import Literal

from noirgen.city.picks import Picks
from noirgen.city.roles import choose_sheets
from noirgen.content.library import Library
from noirgen.content.sheets import CrimeSheet, RoleSheet
from noirgen.content.wording import Dealer
from noirgen.model.cast import Pronouns
from noirgen.model.dice import stream
from noirgen.model.errors import OptionError
from noirgen.model.typed import plain
from noirgen.prep import options as read
from noirgen.prep.options import Options
from noirgen.prep.picks import FLAGS, read_picks
from noirgen.prep.sources import Sources

When = Literal["before", "during"]
_WHENS: tuple[When, ...] = ("before", "during")
_DURING = 0.25
_NEED_ROLES = ("role", "roles", "name", "pronouns", "stance", *FLAGS)


@dataclass(frozen=True, kw_only=True)
class Request:
    seed: str
    library: Library
    corpus: tuple[str, ...]
    sheets: list[RoleSheet]
    # None for a table, which has no lead.
    picks: Picks | None
    name: str | None
    pronouns: Pronouns | None
    stance: str
    crime: CrimeSheet | None
    when: When
    avoid: tuple[str, ...]
    flags: tuple[str, ...]


def read_request(asked: Options, sources: Sources) -> Request:
    """What was left to the seed is dealt here, if a later option depends on it."""
    game = read.read_game(asked)
    seed, library = read.read_seed(asked.seed), sources.library(asked.era, game.id)
    wanted, count = read.read_roles(asked, library)
    if table := asked.table is not None:
        count = _seats(asked)
    sheets = choose_sheets(wanted, count, Dealer(library, stream(seed, "roles")))
    crime, name = read.read_crime(asked.crime, library), read.read_name(asked.name)
    avoid = read.read_topics(asked.avoid)
    stances = [each.id for each in library.stances]
    leans = not (table or "stance" in game.without)
    leanings = [each.id for each in library.stances if sheets[0].id in each.roles and leans]
    pronouns = stance = when = None
    if asked.pronouns is not None:
        pronouns = read.read_pronouns(asked.pronouns)
    if asked.stance is not None:
        stance = read.pick_word("--stance", asked.stance, stances)
    if asked.when is not None:
        when = read.pick_word("--when", asked.when, _WHENS)
    usual_stance = stream(seed, "stance").choice(leanings or stances[:1])
    usual_when = _WHENS["when" not in game.without and stream(seed, "when").random() < _DURING]

    by_number = str(asked.roles).strip().isdecimal()
    roles = str(count) if by_number else ", ".join(sheet.name.lower() for sheet in wanted)
    flags = {
        "seed": seed,
        "era": library.era.id,
        "table": str(count) if table else None,
        "role": None if asked.role is None else sheets[0].name.lower(),
        "roles": None if asked.roles is None else roles,
        "name": name,
        "pronouns": pronouns,
        "stance": stance,
        "crime": crime.id if crime else None,
        "when": when,
        "avoid": ",".join(avoid),
    }
    own = ((flag, getattr(asked, flag)) for flag in FLAGS)
    flags |= {flag: plain(str(value)) for flag, value in own if value is not None}
    said = (word for flag, value in flags.items() if value for word in (f"--{flag}", value))
    return Request(
        seed=seed,
        library=library,
        corpus=sources.corpus,
        sheets=sheets,
        picks=None if table else read_picks(asked, sheets[0]),
        name=name,
        pronouns=pronouns,
        stance=stance or usual_stance,
        crime=crime,
        when=when or usual_when,
        avoid=tuple(sorted({*avoid, *game.avoid})),
        flags=(*said, *read.game_flags(game), *sources.flags),
    )


def _seats(asked: Options) -> int:
    if clash := next((flag for flag in _NEED_ROLES if getattr(asked, flag) is not None), None):
        raise OptionError(f"--table leaves the Roles open, so drop --{clash}. --cast adds them.")
    sizes = range(read.FEWEST_SEATS, read.MOST_ROLES + 1)
    if plain(str(asked.table)) not in map(str, sizes):
        raise OptionError(f"--table: give the number of players, from {sizes[0]} to {sizes[-1]}.")
    return int(str(asked.table))
