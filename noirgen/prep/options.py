"""What a user may ask for, read the way people type it."""

import re
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from os import PathLike
from typing import TypeVar

from noirgen.content.corpora import corpus
from noirgen.content.games import GameSheet, games
from noirgen.content.library import Library
from noirgen.content.sheets import CrimeSheet, RoleSheet
from noirgen.model.cast import Pronouns
from noirgen.model.era import USUAL_GAME
from noirgen.model.errors import OptionError, nearest
from noirgen.model.topics import TOPICS
from noirgen.model.typed import LONGEST_NAME, folded, plain

T = TypeVar("T")
FEWEST_ROLES, MOST_ROLES = 3, 7
FEWEST_SEATS, MOST_SEATS = 2, 6
LONGEST_VALUE = 200
Paths = str | PathLike[str] | Sequence[str | PathLike[str]] | None
PRONOUNS: dict[str, Pronouns] = {
    "she": "she", "he": "he", "they": "they", "she/her": "she", "he/him": "he", "they/them": "they",
}  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options that `play`, `city`, `crime` and `movie` share. None leaves it to the seed."""

    seed: str | int | None = None
    era: str | None = None
    role: str | None = None
    name: str | None = None
    pronouns: str | None = None
    stance: str | None = None
    roles: str | int | None = None
    crime: str | None = None
    when: str | None = None
    game: str | None = None
    featurette: str | None = None
    seats: str | int | None = None
    avoid: str | None = None
    table: str | int | None = None
    pack: Paths = None
    corpus: Paths = None
    # The lead's own sheet.
    motivations: str | int | None = None
    plus: str | None = None
    secret: str | int | None = None
    goal: str | int | None = None
    belongings: str | None = None
    actions: str | None = None
    hooks: str | None = None
    location: str | None = None
    fact: str | None = None

    def __post_init__(self) -> None:
        for field in fields(self):
            too_long = len(str(getattr(self, field.name))) > LONGEST_VALUE
            if too_long and field.name not in ("pack", "corpus"):
                raise OptionError(
                    f"--{field.name} is too long. Keep it to {LONGEST_VALUE} characters."
                )


def pick(flag: str, value: str, known: Mapping[str, T], listing: str = "") -> T:
    """The known value that the user meant, or one line that names the nearest."""
    by_fold = {folded(name): each for name, each in known.items()}
    for attempt in (value, re.sub(r"(?i)^\s*(the|an?)\s+", "", value)):
        if folded(attempt) in by_fold:
            return by_fold[folded(attempt)]
    choices = f"`noirgen list {listing}` shows them all" if listing else ", ".join(known)
    raise OptionError(f'{flag}: no "{plain(value)}". {nearest(value, known)} ({choices})')


def pick_word(flag: str, value: str, known: Iterable[T]) -> T:
    return pick(flag, value, {str(each): each for each in known})


def read_seed(seed: str | int | None) -> str:
    if seed is None:
        words = corpus("seed-words.txt")
        return "-".join(secrets.choice(words) for _ in range(3))
    tidy = re.sub(r"[\s_-]+", "-", plain(str(seed)).casefold()).strip("-")
    if not tidy:
        raise OptionError("--seed is empty. Give it any text or number, or leave it out.")
    return tidy


def read_pronouns(value: str, flag: str = "--pronouns") -> Pronouns:
    return pick(flag, value, PRONOUNS)


def read_role(value: str, library: Library, flag: str = "--role") -> RoleSheet:
    """By the book's name for it, or the Era's."""
    titles = library.era.titles
    known = {
        name: role for role in library.roles for name in (*role.aliases, titles.get(role.id, ""))
    }
    known.pop("", None)
    known |= {role.name: role for role in library.roles}
    return pick(flag, value, known, listing("roles", library.game))


def listing(what: str, game: GameSheet) -> str:
    """What follows `noirgen list`."""
    return " ".join([what, *game_flags(game)])


def game_flags(game: GameSheet) -> tuple[str, ...]:
    flag = "--featurette" if game.featurette else "--game"
    return () if game.id == USUAL_GAME else (flag, game.id)


def read_game(options: Options) -> GameSheet:
    """The game, or the Featurette if there is one. An option that it lacks is refused."""

    def one(flag: str, value: str, featurette: bool) -> GameSheet:
        sheets = (each for each in games().values() if each.featurette == featurette)
        known = {name: each for each in sheets for name in (each.name, *each.aliases, each.id)}
        return pick(f"--{flag}", value, known, f"{flag}s")

    game = one("game", USUAL_GAME if options.game is None else options.game, False)
    if options.featurette is not None:
        if game.id != USUAL_GAME:
            raise OptionError(f"--featurette is for Noir World, not {game.name}. Drop one.")
        game = one("featurette", options.featurette, True)
    for flag in game.without:
        if getattr(options, flag, None) is not None:
            raise OptionError(f"--{flag} is not for {game.name}. Drop it.")
    return game


def read_roles(options: Options, library: Library) -> tuple[list[RoleSheet], int]:
    """The Roles that were asked for, the lead first, and how many there are in all."""
    wanted = [] if options.role is None else [read_role(options.role, library)]
    fewest, usual, most = library.game.roles
    text = str(usual if options.roles is None else options.roles).strip()
    if re.fullmatch(r"[+-]?[0-9.]*", text):
        count = int(text) if text.isdecimal() else 0
    else:
        named = [read_role(name, library, "--roles") for name in text.split(",") if name.strip()]
        if wanted and wanted[0] in named:
            named.remove(wanted[0])
        wanted += named
        count = max(len(wanted), fewest)
    if not fewest <= count <= most:
        raise OptionError(
            f'--roles: "{plain(text)}" will not do. Give a number from {fewest} to '
            f"{most}, or up to {most} Roles with commas, counting the lead."
        )
    return wanted, count


def read_crime(value: str | None, library: Library) -> CrimeSheet | None:
    crimes = sorted(library.crimes, key=lambda crime: crime.face)
    return None if value is None else pick("--crime", value, {crime.id: crime for crime in crimes})


def read_name(value: str | None, flag: str = "--name") -> str | None:
    name = None if value is None else plain(value)
    if name is not None and not 0 < len(name) <= LONGEST_NAME:
        raise OptionError(f"{flag}: a name needs 1 to {LONGEST_NAME} characters. Change it.")
    return name


def read_topics(value: str | None) -> tuple[str, ...]:
    known = {topic: topic for topic in TOPICS}
    known |= {f"harm to {topic}": topic for topic in ("children", "animals")}
    known["kids"] = "children"
    asked = (topic for topic in (value or "").split(",") if topic.strip())
    return tuple(sorted({pick("--avoid", topic, known) for topic in asked}))
