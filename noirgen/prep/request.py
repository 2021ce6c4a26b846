"""Options once read: every value checked, and the flags that would say them again."""

from dataclasses import dataclass
from typing import Literal

from noirgen.city.picks import Picks
from noirgen.city.roles import choose_sheets
from noirgen.content.library import library
from noirgen.content.sheets import CrimeSheet, EraSheet, RoleSheet
from noirgen.games import GAMES
from noirgen.model.cast import Pronouns
from noirgen.model.dice import stream
from noirgen.prep import options as read
from noirgen.prep.options import Options
from noirgen.prep.picks import FLAGS, read_picks

When = Literal["before", "during"]
_WHENS: tuple[When, ...] = ("before", "during")
_PRONOUNS: dict[str, Pronouns] = {
    "she": "she", "he": "he", "they": "they", "she/her": "she", "he/him": "he", "they/them": "they",
}  # fmt: skip
_DURING = 0.25


@dataclass(frozen=True, kw_only=True)
class Request:
    seed: str
    era: EraSheet
    sheets: list[RoleSheet]
    picks: Picks
    name: str | None
    pronouns: Pronouns | None
    stance: str
    crime: CrimeSheet | None
    when: When
    avoid: tuple[str, ...]
    flags: tuple[str, ...]


def read_request(asked: Options) -> Request:
    """What was left to the seed is dealt here, if a later option depends on it."""
    seed, era = read.read_seed(asked.seed), read.read_era(asked.era)
    wanted, count = read.read_roles(asked)
    sheets = choose_sheets(wanted, count, stream(seed, "roles"))
    crime, name = read.read_crime(asked.crime), read.read_name(asked.name)
    avoid = read.read_topics(asked.avoid)
    stances = [each.id for each in library().stances]
    leanings = [each.id for each in library().stances if sheets[0].id in each.roles]
    pronouns = stance = when = None
    if asked.pronouns is not None:
        pronouns = read.pick("--pronouns", asked.pronouns, _PRONOUNS)
    if asked.stance is not None:
        stance = read.pick_word("--stance", asked.stance, stances)
    if asked.when is not None:
        when = read.pick_word("--when", asked.when, _WHENS)
    if asked.game is not None:
        read.pick("--game", asked.game, GAMES, "games")

    by_number = str(asked.roles).strip().isdecimal()
    roles = str(count) if by_number else ", ".join(sheet.name.lower() for sheet in wanted)
    flags = {
        "seed": seed,
        "era": era.id,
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
    flags |= {flag: read.plain(str(value)) for flag, value in own if value is not None}
    return Request(
        seed=seed,
        era=era,
        sheets=sheets,
        picks=read_picks(asked, sheets[0]),
        name=name,
        pronouns=pronouns,
        stance=stance or stream(seed, "stance").choice(leanings or stances[:1]),
        crime=crime,
        when=when or _WHENS[stream(seed, "when").random() < _DURING],
        avoid=avoid,
        flags=tuple(
            word for flag, value in flags.items() if value for word in (f"--{flag}", value)
        ),
    )
