"""Options in, a finished and proved City out."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from noirgen.city.names import Christening
from noirgen.city.roles import choose_sheets
from noirgen.city.town import build_town
from noirgen.content.library import library
from noirgen.content.wording import Wording
from noirgen.games import GAMES
from noirgen.model.cast import Pronouns
from noirgen.model.city import City
from noirgen.model.dice import stream
from noirgen.mystery.case import build_case
from noirgen.mystery.chart import roll_crime
from noirgen.mystery.crime import tell_crime, tie_victim
from noirgen.mystery.solver import solve
from noirgen.prep import options as read
from noirgen.prep.options import Options
from noirgen.prep.picks import FLAGS, read_picks

_PRONOUNS: dict[str, Pronouns] = {
    "she": "she", "he": "he", "they": "they", "she/her": "she", "he/him": "he", "they/them": "they",
}  # fmt: skip
_WHENS: tuple[Literal["before", "during"], ...] = ("before", "during")
_HIDDEN = ("culprit", "hour", "false_hour", "elsewhere", "place")
_DURING = 0.25


def generate_city(options: Options | None = None) -> City:
    """Build a City with its hidden case. Raises `OptionError` for a value that cannot be used."""
    asked = options or Options()
    seed, era = read.read_seed(asked.seed), read.read_era(asked.era)
    wanted, count = read.read_roles(asked)
    kind, name = read.read_crime(asked.crime), read.read_name(asked.name)
    pronouns = (
        None if asked.pronouns is None else read.pick("--pronouns", asked.pronouns, _PRONOUNS)
    )
    when = None if asked.when is None else read.pick_word("--when", asked.when, _WHENS)
    stances = [each.id for each in library().stances]
    stance = None if asked.stance is None else read.pick_word("--stance", asked.stance, stances)
    if asked.game is not None:
        read.pick("--game", asked.game, GAMES, "games")

    rng, words = stream(seed, "prep"), Wording(stream(seed, "prep words"))
    during = rng.random() < _DURING
    sheets = choose_sheets(wanted, count, stream(seed, "roles"))
    rolled = roll_crime(count, kind, stream(seed, "chart"))
    entry = rolled.entries[0]
    town = build_town(seed, era, sheets, entry.site, entry.victim, read_picks(asked, sheets[0]))
    town, entry_parts = tie_victim(town, rolled, rng, words)
    leanings = [each.id for each in library().stances if sheets[0].id in each.roles]
    wants = stance or stream(seed, "stance").choice(leanings or stances[:1])
    built = build_case(seed, town, rolled, entry_parts, wants)
    crime = tell_crime(town, rolled, built, when or _WHENS[during], words)

    names = Christening(seed, era.id)
    lead = names.name(town.lead, name, pronouns)
    flags = {
        "--seed": seed,
        "--era": era.id,
        "--role": sheets[0].name.lower() if asked.role is not None else None,
        "--roles": _roles_flag(asked, [sheet.name.lower() for sheet in wanted], count),
        "--name": name,
        "--pronouns": pronouns,
        "--stance": stance,
        "--crime": kind and kind.id,
        "--when": when,
    }
    own = ((flag, getattr(asked, flag)) for flag in FLAGS)
    flags |= {f"--{flag}": read.plain(str(value)) for flag, value in own if value is not None}
    public = {key: value for key, value in built.parts.items() if key not in _HIDDEN}
    city = City(
        seed=seed,
        flags=tuple(word for flag, value in flags.items() if value for word in (flag, value)),
        era=era.id,
        stance=wants,
        year=rng.randint(*era.years),
        times=words.say(era.times),
        title=words.say(f"{entry.titles}\n{built.titles}"),
        roles=(lead, *map(names.name, town.roles[1:])),
        hooks=(*town.hooks, *built.motives),
        locations=town.locations,
        people=tuple(map(names.name, town.people)),
        toughs=town.toughs,
        parts=town.parts | public,
        crime=crime,
        case=built.case,
    )
    if solve(city.suspects, [clue.claim for clue in city.case.clues]) != city.case.culprit:
        raise AssertionError(f"the case of seed {seed!r} cannot be proved")
    return city


def _roles_flag(asked: Options, names: list[str], count: int) -> str | None:
    if asked.roles is None:
        return None
    return str(count) if str(asked.roles).strip().isdecimal() else ", ".join(names)


def batch(options: Options, count: int) -> Iterator[Options]:
    """Options for `count` Cities. Each has a seed that repeats it alone."""
    seed = read.read_seed(options.seed)
    for number in range(1, count + 1):
        yield replace(options, seed=seed if number == 1 else f"{seed}-{number}")
