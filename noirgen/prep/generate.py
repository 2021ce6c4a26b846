"""Options in, a finished and proved City out."""

from collections.abc import Iterator
from dataclasses import replace

from noirgen.city.names import Christening
from noirgen.city.town import build_town
from noirgen.content.wording import Wording
from noirgen.model.city import City
from noirgen.model.dice import stream
from noirgen.model.errors import OptionError
from noirgen.model.topics import unavoidable
from noirgen.mystery.case import build_case
from noirgen.mystery.chart import roll_crime
from noirgen.mystery.crime import tell_crime, tie_victim
from noirgen.mystery.solver import solve
from noirgen.prep.options import Options, read_seed
from noirgen.prep.request import Request, read_request

# The parts that only the truth may name.
_HIDDEN = ("culprit", "hour", "false_hour", "elsewhere", "place")
_REDEALS = 60


def generate_city(options: Options | None = None) -> City:
    """Build a City with its hidden case. Raises `OptionError` for a value that cannot be used."""
    request = read_request(options or Options())
    # Most decks can be dealt without a topic. Where a Crime itself has one, it is rolled again.
    for deal in range(_REDEALS):
        city = _deal(request, f"{request.seed} {deal}" if deal else request.seed)
        if not (left := request.avoid and unavoidable(city) & set(request.avoid)):
            return city
    raise OptionError(
        f"--avoid: these options need {' and '.join(sorted(left))}. "
        "Pick another Crime, Secret, Goal or Hook."
    )


def _deal(request: Request, seed: str) -> City:
    def words(purpose: str) -> Wording:
        return Wording(stream(seed, purpose, "words"), avoid=request.avoid)

    rng, own_words, era = stream(seed, "prep"), words("prep"), request.era
    rolled = roll_crime(len(request.sheets), request.crime, stream(seed, "chart"))
    entry = rolled.entries[0]
    town = build_town(
        seed, era, request.sheets, entry.site, entry.victim, request.picks, words("town")
    )
    town, entry_parts = tie_victim(town, rolled, rng, own_words)
    built = build_case(seed, town, rolled, entry_parts, request.stance, words("case"))
    names = Christening(request.seed, era.id)
    lead = names.name(town.lead, request.name, request.pronouns)
    city = City(
        seed=request.seed,
        flags=request.flags,
        era=era.id,
        stance=request.stance,
        avoid=request.avoid,
        year=rng.randint(*era.years),
        times=own_words.say(era.times),
        title=own_words.say(f"{entry.titles}\n{built.titles}"),
        roles=(lead, *map(names.name, town.roles[1:])),
        hooks=(*town.hooks, *built.motives),
        locations=town.locations,
        people=tuple(map(names.name, town.people)),
        toughs=town.toughs,
        parts=town.parts | {key: value for key, value in built.parts.items() if key not in _HIDDEN},
        crime=tell_crime(town, rolled, built, request.when, own_words),
        case=built.case,
    )
    if solve(city.suspects, [clue.claim for clue in city.case.clues]) != city.case.culprit:
        raise AssertionError(f"the case of seed {seed!r} cannot be proved")
    return city


def batch(options: Options, count: int) -> Iterator[Options]:
    """Options for `count` Cities. Each has a seed that repeats it alone."""
    seed = read_seed(options.seed)
    for number in range(1, count + 1):
        yield replace(options, seed=seed if number == 1 else f"{seed}-{number}")
