"""Adds a table's Roles to a City that was made without any, and keeps its case."""

from dataclasses import dataclass, replace

from noirgen.city.hooks import tie_hooks
from noirgen.city.names import Christening
from noirgen.city.picks import Picks
from noirgen.city.roles import choose_sheets
from noirgen.city.town import cast_roles
from noirgen.content.library import Library
from noirgen.content.sheets import RoleSheet
from noirgen.content.wording import Dealer
from noirgen.model.cast import Hook, Pronouns
from noirgen.model.city import City
from noirgen.model.dice import stream
from noirgen.model.errors import OptionError
from noirgen.model.slots import bind_text
from noirgen.model.typed import folded, plain
from noirgen.prep import options as read
from noirgen.prep.picks import FLAGS

_EXAMPLE = '"Mook:Lefty:she, Reporter:Ida Voss, Gambler"'
# The book's smallest table. The program takes the chairs that are left.
_FEWEST_CHAIRS = 4


@dataclass(frozen=True)
class Player:
    sheet: RoleSheet
    name: str | None = None
    pronouns: Pronouns | None = None


def read_cast(text: str, library: Library, flag: str = "--cast") -> list[Player]:
    """Each is `Role:Name:pronouns`, and the last two may be left out."""
    entries = [each for each in text.replace(";", ",").split(",") if each.strip()]
    if not read.FEWEST_SEATS <= len(entries) <= read.MOST_ROLES:
        raise OptionError(
            f"{flag} takes {read.FEWEST_SEATS} to {read.MOST_ROLES} Roles, such as {_EXAMPLE}."
        )
    players = []
    for entry in entries:
        role, *rest = (part.strip() for part in entry.split(":"))
        if len(rest) == 1 and folded(rest[0]) in map(folded, read.PRONOUNS):
            rest.insert(0, "")
        name, pronouns, *extra = (*rest, "", "")
        if any(extra):
            raise OptionError(f"{flag}: put a comma between players, as in {_EXAMPLE}.")
        players.append(
            Player(
                read.read_role(role, library, flag),
                read.read_name(name or None, flag),
                read.read_pronouns(pronouns, flag) if pronouns else None,
            )
        )
    return players


def for_solo_play(city: City, options: read.Options, library: Library) -> list[Player]:
    """The lead that was asked for, and as many more as the table had seats."""
    wanted, _ = read.read_roles(options, library)
    count = max(len(city.seats), len(wanted), read.FEWEST_ROLES)
    lead, *rest = choose_sheets(wanted, count, Dealer(library, stream(city.seed, "cast")))
    pronouns = None if options.pronouns is None else read.read_pronouns(options.pronouns)
    return [Player(lead, read.read_name(options.name), pronouns), *map(Player, rest)]


def read_seats(options: read.Options, library: Library) -> tuple[list[Player | None], int]:
    """Who is at the keyboard, with None for one who takes any Role; and how many Roles in all."""
    text = plain(str(options.seats))
    for flag in ("table", "role", "roles", "name", "pronouns", "stance", *FLAGS):
        if getattr(options, flag) is not None:
            raise OptionError(f"--seats casts the Roles, so drop --{flag}. Try --seats {_EXAMPLE}.")
    if library.game.featurette:
        raise OptionError("--seats is for Noir World itself. Drop --featurette.")
    sizes = range(read.FEWEST_SEATS, read.MOST_SEATS + 1)
    players: list[Player | None] = [None] * int(text) if text in map(str, sizes) else []
    if any(map(str.isalpha, text)):
        players += read_cast(text, library, "--seats")
    if len(players) not in sizes:
        raise OptionError(
            f"--seats: give {sizes[0]} to {sizes[-1]} players, as a number or as {_EXAMPLE}."
        )
    return players, max(len(players), _FEWEST_CHAIRS)


def at_one_keyboard(city: City, asked: list[Player | None], said: str, library: Library) -> City:
    """The case was made with no Roles in it, so no player is a suspect."""
    named = [each for each in asked if each]
    words = Dealer(library, stream(city.seed, "cast"))
    sheets = choose_sheets([each.sheet for each in named], len(city.seats), words)
    city = seat(city, [*named, *map(Player, sheets[len(named) :])], library, any_lead=True)
    at = city.flags.index("--table")
    return replace(
        city,
        players=tuple(role.id for role in city.roles[: len(asked)]),
        flags=(*city.flags[:at], "--seats", plain(said), *city.flags[at + 2 :]),
    )


def seat(city: City, players: list[Player], library: Library, any_lead: bool = False) -> City:
    """The first player takes the first seat's question, and so on."""
    if city.roles:
        raise OptionError("--cast: this City has its Roles. Make one without, using --table.")
    given = [folded(player.name) or player.name for player in players if player.name]
    if len({*given, *(folded(p.name) for p in city.people)}) < len(given) + len(city.people):
        raise OptionError("--cast: two characters would have one name. Change one.")
    words = Dealer(library, stream(city.seed, "seating", "words"), city.avoid)
    locations = list(city.locations)
    roles = cast_roles(city.seed, [player.sheet for player in players], Picks(), locations, words)
    names = Christening(city.seed, library.names, city.people)
    for at in sorted(range(len(roles)), key=lambda at: not players[at].name):
        roles[at] = names.name(roles[at], players[at].name, players[at].pronouns)
    ties = (
        Hook(
            between=(role.id, each.about), kind=each.kind, text=bind_text(each.text, {"a": role.id})
        )
        for role, each in zip(roles, city.seats * len(roles), strict=False)
    )
    hooks = tie_hooks(roles, (), stream(city.seed, "hooks"), words, any_lead)
    return replace(
        city,
        roles=tuple(roles),
        hooks=(*hooks, *ties, *city.hooks),
        locations=tuple(locations),
        parts=city.parts | {"lead": roles[0].id},
        seats=(),
    )
