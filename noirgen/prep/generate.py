"""Options in, a finished and proved City out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from noirgen.city.names import Christening
from noirgen.city.times import almanac, set_the_times, trouble
from noirgen.city.town import build_town
from noirgen.content.drift import drift
from noirgen.content.notes import speaking
from noirgen.content.wording import Dealer
from noirgen.model.cast import Seat
from noirgen.model.city import City, Town
from noirgen.model.dice import shuffled, stream
from noirgen.model.errors import OptionError
from noirgen.model.topics import unavoidable
from noirgen.mystery.case import build_case
from noirgen.mystery.chart import Rolled, roll_crime
from noirgen.mystery.crime import tell_crime, tie_victim
from noirgen.mystery.solver import solve
from noirgen.prep.options import Options, read_game, read_seed
from noirgen.prep.request import Request, When, read_request
from noirgen.prep.seating import at_one_keyboard, read_seats
from noirgen.prep.sources import Sources, read_sources

# The parts that only the truth may name.
_HIDDEN = ("culprit", "hour", "false_hour", "elsewhere", "place")
_REDEALS = 60
_DRIFTS = 3


def generate_city(options: Options | None = None) -> City:
    """Build a City with its hidden case. Raises `OptionError` for a value that cannot be used."""
    options = options or Options()
    return deal_city(options, read_sources(options))


def deal_city(options: Options, sources: Sources) -> City:
    if options.seats is not None:
        library = sources.library(options.era, read_game(options).id)
        players, count = read_seats(options, library)
        table = deal_city(replace(options, seats=None, table=count), sources)
        return at_one_keyboard(table, players, str(options.seats), library)
    request = read_request(options, sources)
    with speaking(request.library.game.id):
        return without_topics(lambda deal: _deal(request, deal), request.avoid)


def without_topics(deal: Callable[[int], City], avoid: tuple[str, ...]) -> City:
    """Most decks can be dealt without a topic. Where a Crime itself has one, it is rolled again."""
    for number in range(_REDEALS):
        city = deal(number)
        if not (left := avoid and unavoidable(city) & set(avoid)):
            return proved(city)
    raise OptionError(
        f"--avoid: these options need {' and '.join(sorted(left))}. "
        "Pick another Crime, Secret, Goal or Hook."
    )


def proved(city: City) -> City:
    if solve(city.suspects, [clue.claim for clue in city.case.clues]) != city.case.culprit:
        raise AssertionError(f"the case of seed {city.seed!r} cannot be proved")
    return city


def _deal(request: Request, deal: int) -> City:
    seed, library = request.seed, request.library

    def words(purpose: str, of: str = seed) -> Dealer:
        return Dealer(library, stream(of, purpose, "words"), request.avoid)

    crime_seed, own_words = f"{seed} {deal}" if deal else seed, words("prep")
    times = set_the_times(stream(seed, "times"), own_words)
    rolled = roll_crime(len(request.sheets), request.crime, words("chart", crime_seed))
    entry = rolled.entries[0]
    town = build_town(seed, request.sheets, entry, times.troubles, request.picks, words("town"))
    names = Christening(seed, library.names)
    leads = [names.name(lead, request.name, request.pronouns) for lead in town.roles[:1]]
    town = replace(
        town,
        roles=(*leads, *map(names.name, town.roles[1:])),
        people=tuple(map(names.name, town.people)),
    )

    def drifts(what: str, usual: str, sentences: int) -> str:
        name = f"featurettes/{library.game.id}-{what}.txt" if library.game.world else usual
        rng = stream(seed, "drift", name)
        return "\n".join(drift(name, request.corpus, rng, sentences) for _ in range(_DRIFTS))

    return City(
        **commit_crime(crime_seed, town, rolled, request.stance, request.when, own_words),
        seed=seed,
        flags=request.flags,
        era=library.era.id,
        stance=request.stance,
        avoid=request.avoid,
        year=times.year,
        season=times.season,
        troubles=tuple(trouble(each, words("troubles")) for each in times.troubles),
        almanac=almanac(names, words("almanac")),
        stock=library.stock,
        dreams=drifts("dreams", "dreams.txt", 3),
        ramblings=drifts("overheard", f"overheard/{library.stock.era}.txt", 2),
    )


def commit_crime(
    seed: str, town: Town, rolled: Rolled, stance: str, when: When, words: Dealer
) -> dict[str, Any]:
    """The fields of a City that come from the Town and its Crime."""
    town, entry_parts = tie_victim(town, rolled, stream(seed, "tie"), words)
    built = build_case(seed, town, rolled, entry_parts, stance, words)
    public = {key: value for key, value in built.parts.items() if key not in _HIDDEN}
    tied = [town.parts["victim"], *(each.id for each in built.case.suspects), town.parts["cop"]]
    return {
        "title": words.say(f"{rolled.entries[0].titles}\n{built.titles}"),
        "roles": town.roles,
        "hooks": (*town.hooks, *built.motives),
        "locations": town.locations,
        "people": town.people,
        "toughs": town.toughs,
        "parts": town.parts | public,
        "crime": tell_crime(town, rolled, built, when, words),
        "case": built.case,
        "seats": () if town.roles else _seats(seed, town, tied, words),
    }


def _seats(seed: str, town: Town, tied: list[str], words: Dealer) -> tuple[Seat, ...]:
    """One for each player. Who is asked about has nothing to do with who did it."""
    rng = stream(seed, "seats")
    about = [*shuffled(tied[:-1], rng), *tied[-1:], town.parts["heavy"]]
    pairs = zip(
        about[: len(town.locations) - 1], words.deck(words.library.seats, rng), strict=False
    )
    return tuple(words.settle(Seat(about=who, **vars(each)), {"who": who}) for who, each in pairs)


def batch(options: Options, count: int) -> Iterator[Options]:
    """Options for `count` Cities. Each has a seed that repeats it alone."""
    seed = read_seed(options.seed)
    for number in range(1, count + 1):
        yield replace(options, seed=seed if number == 1 else f"{seed}-{number}")
