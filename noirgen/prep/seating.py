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
from noirgen.model.typed import folded
from noirgen.prep import options as read

_EXAMPLE = '"Mook:Lefty:she, Reporter:Ida Voss, Gambler"'


@dataclass(frozen=True)
class Player:
    sheet: RoleSheet
    name: str | None = None
    pronouns: Pronouns | None = None


def read_cast(text: str, library: Library) -> list[Player]:
    """Each is `Role:Name:pronouns`, and the last two may be left out."""
    entries = [each for each in text.replace(";", ",").split(",") if each.strip()]
    if not read.FEWEST_SEATS <= len(entries) <= read.MOST_ROLES:
        raise OptionError(
            f"--cast takes {read.FEWEST_SEATS} to {read.MOST_ROLES} Roles, such as {_EXAMPLE}."
        )
    players = []
    for entry in entries:
        role, *rest = (part.strip() for part in entry.split(":"))
        if len(rest) == 1 and folded(rest[0]) in map(folded, read.PRONOUNS):
            rest.insert(0, "")
        name, pronouns, *extra = (*rest, "", "")
        if any(extra):
            raise OptionError(f"--cast: put a comma between players, as in {_EXAMPLE}.")
        players.append(
            Player(
                read.read_role(role, library, "--cast"),
                read.read_name(name or None, "--cast"),
                read.read_pronouns(pronouns, "--cast") if pronouns else None,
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


def seat(city: City, players: list[Player], library: Library) -> City:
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
    hooks = tie_hooks(roles, (), stream(city.seed, "hooks"), words)
    return replace(
        city,
        roles=tuple(roles),
        hooks=(*hooks, *ties, *city.hooks),
        locations=tuple(locations),
        parts=city.parts | {"lead": roles[0].id},
        seats=(),
    )
