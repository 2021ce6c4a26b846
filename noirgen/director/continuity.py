"""Vetoes a beat that would go against what the Movie has already shown.

Beats are written apart, so none knows that the one before it ended the night, or that its friend
has just run off down the street.
"""

import re
from functools import lru_cache

from noirgen.content.clashes import matters_in, subjects
from noirgen.model.beats import Beat, RoleAction
from noirgen.model.effects import parse_effect
from noirgen.model.slots import ID, Parts, slots_in, strings
from noirgen.rules.movie import Movie
from noirgen.rules.notebook import within_reach
from noirgen.rules.take import Take

_CAST_AT_RANDOM = {"a", "b", "suspect", "friend", "rival", "role"}
_LEADS_OWN = ("hook", "secret", "goal")


def follows_on(movie: Movie, beat: Beat | RoleAction, parts: Parts) -> bool:
    if _out_of_character(movie, beat, parts):
        return False
    # A moment that the rules call for is played as best it can be.
    if isinstance(beat, RoleAction) or beat.cue:
        return True
    if beat.id.startswith("hook ") and hook_is_overdue(movie):
        return True
    vetoes = (_told_before, _too_much_for_the_dying, _needs_a_street, _has_nothing_to_give)
    return not (any(veto(movie, beat) for veto in vetoes) or crowds_the_evening(movie, beat, parts))


def _told_before(movie: Movie, beat: Beat) -> bool:
    return not beat.id.startswith(_LEADS_OWN) and bool(_of_the_lead(beat) & _lead_so_far(movie))


def _too_much_for_the_dying(movie: Movie, beat: Beat) -> bool:
    taxing = beat.threat == "violence" or "night" in _settings(beat)
    return movie.mortal and taxing and not beat.price


def _needs_a_street(movie: Movie, beat: Beat) -> bool:
    return "street" in _settings(beat) and movie.place.afloat


def _has_nothing_to_give(movie: Movie, beat: Beat) -> bool:
    return _promises_a_clue(beat) and movie.city.stance != "guilty" and not within_reach(movie)


def crowds_the_evening(movie: Movie, beat: Beat, parts: Parts) -> bool:
    """Between two Scenes there is one night, one caller at the door, and one beat for a person."""
    taken = {*(f"set {each}" for each in _settings(beat)), *_featured(movie, beat, parts)}
    return beat.where == "after" and bool(taken & set(movie.scene.done))


def remember(take: Take, beat: Beat) -> None:
    movie = take.movie
    for matter in sorted(_of_the_lead(beat)):
        take.mark(f"matter {matter}")
    # The camera introduces nobody.
    for who in filter(ID.fullmatch, slots_in(beat.text)) if beat.where != "cutaway" else ():
        take.mark(f"staged {who}")
    deeds = [f"named {who}" for who in slots_in(beat.text)]
    deeds += (f"felt {who} {sign}" for who, sign in _feelings(beat))
    if beat.where == "after":
        deeds += (f"set {each}" for each in sorted(_settings(beat)))
    if "leaving" in movie.scene.done or beat.cue == "flight":
        deeds += _featured(movie, beat, {})
    for deed in deeds:
        take.once(deed)


def set_aside_the_evening(take: Take, *people: str) -> None:
    """For something that must happen tonight, such as an arrest."""
    for deed in _evening_with(*people):
        take.once(deed)


def evening_is_spent(movie: Movie, *people: str) -> bool:
    return any(deed in movie.scene.done for deed in _evening_with(*people))


def _evening_with(*people: str) -> tuple[str, ...]:
    return "set night", "set home", *(f"featured {who}" for who in people)


def introduced(movie: Movie, who: str) -> bool:
    known = who in (*movie.met, *movie.city.suspects) or f"staged {who}" in movie.marks
    return known and who != movie.lead


def estranged(movie: Movie, between: tuple[str, ...]) -> bool:
    """The lead has fallen out with someone in a Hook, or given their Secret away."""
    lost = {*movie.severed, *movie.exposed} - {movie.lead}
    return any(who in lost or movie.bond(who) < -1 for who in between)


def keeps_away(movie: Movie, who: str) -> bool:
    """A suspect who has run from the lead stays clear until their story is broken."""
    ran = who in movie.heard and movie.city.case.suspect(who).hiding == "flight"
    return ran and who not in movie.cracked


def mood(movie: Movie, who: str) -> str:
    """How someone greets the lead. What passed between them last can cool or thaw it."""
    changes = (f"warmed {who}", f"cooled {who}")
    last, bond = next((m for m in reversed(movie.marks) if m in changes), ""), movie.bond(who)
    if who in movie.exposed:
        return "cold"
    if bond > 0 and last != changes[1] and not keeps_away(movie, who):
        return "warm"
    return "cold" if bond < -1 or (bond < 0 and last != changes[0]) else "level"


def hook_is_overdue(movie: Movie) -> bool:
    """Every Movie has a Scene about one of the lead's Hooks."""
    return movie.act > 1 and not movie.had_a_hook_scene


def _out_of_character(movie: Movie, beat: Beat | RoleAction, parts: Parts) -> bool:
    """An enemy does the lead no kindness unasked, and a Hook is given no second history."""
    for part, sign in _feelings(beat):
        who = parts.get(part, part)
        unlikely = sign > 0 and part in _CAST_AT_RANDOM - {"rival"} and movie.wronged(who)
        unlikely |= sign > 0 and who in movie.severed
        if unlikely or (movie.scene.cutaway and f"felt {who} {-sign}" in movie.scene.done):
            return True
    named = set(slots_in(beat))
    if "obvious" in named and parts["obvious"] in movie.severed and "shield" in beat.needs:
        return not getattr(beat, "cue", None)
    hooks = filter(None, (movie.city.hook_with(parts[part]) for part in named & _CAST_AT_RANDOM))
    return any(matters_in(hook.text) & matters_in(beat.text) for hook in hooks)


def _feelings(beat: Beat | RoleAction) -> list[tuple[str, int]]:
    """Who warms to the lead or turns on them, whatever is chosen."""
    effects = (parse_effect(each) for each in beat.effects if each.startswith(("bond", "ally")))
    return [(each.who, -1 if each.amount < 0 else 1) for each in effects]


def _featured(movie: Movie, beat: Beat, parts: Parts) -> list[str]:
    cast = (parts.get(slot, slot) for slot in slots_in(beat.text))
    apart = (movie.lead, movie.city.crime.victim)
    return [f"featured {who}" for who in cast if who in movie.city.characters and who not in apart]


@lru_cache(maxsize=1024)
def _narration(beat: Beat) -> str:
    told = (text for key, text in strings(beat) if key.endswith(".text") and ".later" not in key)
    return re.sub(r'"[^"]*"', "", " ".join(told))


@lru_cache(maxsize=1024)
def _promises_a_clue(beat: Beat) -> bool:
    return any(".effects" in key and text.startswith("clue") for key, text in strings(beat))


def _settings(beat: Beat) -> set[str]:
    kinds = ("night", "home") if beat.where == "after" else ("night", "street")
    return {key for key in kinds if subjects(f"setting_{key}", _narration(beat))}


def _of_the_lead(beat: Beat) -> frozenset[str]:
    return subjects("own_matters", _narration(beat))


def _lead_so_far(movie: Movie) -> set[str]:
    city, lead = movie.city, movie.city.lead
    hooks = (hook.side.told for hook in city.hooks if hook.side)
    life = subjects("own_matters", " ".join((lead.secret.mine, lead.goal.mine, *hooks)))
    return {*life, *(m.removeprefix("matter ") for m in movie.marks if m.startswith("matter "))}
