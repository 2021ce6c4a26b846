"""Finds whom or what a user means, and renames it. Passages hold ids, so every mention follows."""

from dataclasses import replace
from typing import Any

from noirgen.city.names import short_name
from noirgen.content.notes import listed
from noirgen.model.cast import Character
from noirgen.model.city import City
from noirgen.model.errors import OptionError, nearest
from noirgen.model.slots import place_name
from noirgen.model.typed import folded, plain
from noirgen.prep.options import read_name, read_pronouns
from noirgen.prose.names import fill


def _key(name: str) -> str:
    """A name may be all punctuation."""
    return folded(plain(name).casefold().removeprefix("the ")) or plain(name)


def find(city: City, typed: str, flag: str, others: dict[str, str]) -> str:
    """The id of a character, or the key of one of `others`, from its whole name or one word."""
    cast = (*city.roles, *city.people)
    names = {each.id: each.name for each in cast} | others
    words = {who: {_key(word) for word in name.split()} for who, name in names.items()}
    for role in city.roles:
        words[role.id] |= {_key(role.role), _key(role.title)}
    wanted = _key(typed)
    found = (
        [who for who, name in names.items() if wanted in (_key(name), who)]
        or [each.id for each in cast if _key(each.short) == wanted]
        or [who for who in names if wanted in words[who]]
    )
    if len(found) > 1:
        either = listed((names[who] for who in found), "or")
        raise OptionError(f'{flag}: "{plain(typed)}" could be {either}. Give the whole name.')
    if not found:
        raise OptionError(f'{flag}: no "{plain(typed)[:80]}". {nearest(typed, names.values())}')
    return found[0]


def place_names(city: City) -> dict[str, str]:
    return {place.id: fill(f"{{{place.id}}}", city) for place in city.locations}


def recast(city: City, who: Character) -> City:
    """The City with this character in place of the one who had the id."""

    def swapped(some: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(who if each.id == who.id else each for each in some)

    return replace(city, roles=swapped(city.roles), people=swapped(city.people))


def _halves(pair: str, flag: str, example: str) -> tuple[str, str]:
    left, sign, right = pair.partition("=")
    if not (sign and left.strip() and right.strip()):
        raise OptionError(f'{flag}: "{plain(pair)[:80]}" will not do. Write it as "{example}".')
    return left, right


def rename(city: City, pair: str) -> City:
    old, new = _halves(pair, "--rename", "OLD=NEW")
    others = place_names(city) | {"city": fill("{city}", city)}
    who, name = find(city, old, "--rename", others), read_name(new, "--rename") or ""
    cast = [each for each in (*city.roles, *city.people) if each.id != who]
    taken = {each.id: each.name for each in cast} | others
    if any(_key(name) == _key(each) for key, each in taken.items() if key != who):
        raise OptionError(f'--rename: "{name}" is taken in this City. Choose another name.')
    if who == "city":
        return replace(city, parts=city.parts | {"city": place_name(name)})
    if who in city.places:
        places = (replace(p, name=place_name(name)) if p.id == who else p for p in city.locations)
        return replace(city, locations=tuple(places))
    shared = any(_key(each.short) == _key(short_name(name)) for each in cast)
    short = name if shared else short_name(name)
    return recast(city, replace(city.characters[who], name=name, short=short))


def repronoun(city: City, pair: str) -> City:
    name, pronouns = _halves(pair, "--repronoun", "NAME=they")
    who = city.characters[find(city, name, "--repronoun", {})]
    return recast(city, replace(who, pronouns=read_pronouns(pronouns, "--repronoun")))
