"""Fills a beat's parts from the City as it stands, or vetoes the beat."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeVar

from noirgen.content.wording import holds
from noirgen.director.continuity import follows_on, introduced, keeps_away
from noirgen.model.beats import Beat, RoleAction
from noirgen.model.dice import shuffled
from noirgen.model.slots import ID, Parts, bind, slots_in, strings
from noirgen.model.topics import unavoidable
from noirgen.rules.movie import Movie
from noirgen.rules.take import Take

Castable = TypeVar("Castable", Beat, RoleAction)
# The scarcest first, so that a part anyone could play does not take the only friend.
_PARTS = (
    "client", "local", "friend", "rival", "suspect", "bystander", "role", "extra", "here", "there",
    "belonging",
)  # fmt: skip


def cast(take: Take, beat: Castable, given: Parts | None = None) -> Castable | None:
    if not holds(beat.needs, take.tags) or (isinstance(beat, Beat) and not take.rules.allows(beat)):
        return None
    movie, named = take.movie, slots_in(beat)
    parts = {**take.city.parts, **(given or {})}
    taken = {parts.get(slot, slot) for slot in named if slot not in ("site", "victim")}
    # Those whom the caller casts are the caller's to answer for.
    bound = taken - {movie.lead, take.city.crime.victim, *(given or {}).values()}
    if not all(movie.on_hand(who) for who in bound if ID.fullmatch(who)):
        return None
    # A beat brings on the one who is blamed, or speaks of them as elsewhere.
    blamed = parts["obvious"] if "obvious" in named and isinstance(beat, Beat) else None
    if blamed in movie.scene.present[1:] and getattr(beat, "where", "") == "here":
        return None
    for part in _PARTS:
        if part in named and part not in parts:
            able = (each for each in _candidates(take, part, beat) if each not in taken)
            chosen = next((each for each in able if movie.on_hand(each)), None)
            if chosen is None:
                return None
            parts[part] = chosen
            taken.add(chosen)
    harmed, healed = ([parts.get(w, w) for w in _subject_to(e, beat)] for e in ("harm", "heal"))
    # What a player adds must come back, even if it is too late to do them any good.
    too_late = movie.mortal and movie.lead in healed and not getattr(beat, "cue", None)
    if too_late or any(_too_frail(movie, who) for who in harmed):
        return None
    if movie.settings.avoid and unavoidable(beat) & set(movie.settings.avoid):
        return None
    return bind(beat, parts) if follows_on(movie, beat, parts) else None


def surroundings(take: Take) -> Parts:
    """The parts that can always be cast, for a beat that must play."""
    place = take.movie.place
    return {**take.city.parts, "here": place.id, "extra": place.extra.id}


@lru_cache(maxsize=4096)
def _subject_to(effect: str, beat: Beat | RoleAction) -> tuple[str, ...]:
    effects = (text for key, text in strings(beat) if ".effects" in key)
    return tuple(who for text in effects if text.startswith(effect) for who in slots_in(text))


def _too_frail(movie: Movie, who: str) -> bool:
    """Those whom the case needs alive are not hurt to within a blow of dying."""
    spare = 1 if movie.city.role(who) else 0
    return who != movie.lead and who in needed(movie) and movie.injury.get(who, 0) > spare


def needed(movie: Movie) -> set[str]:
    city = movie.city
    standing = (city.parts["cop"], city.crime.victim)
    return {*city.suspects, *(role.id for role in city.roles), *standing, *_owed(movie)}


def _owed(movie: Movie) -> set[str]:
    return {who for thread in movie.threads for who in slots_in(thread.beat)}


def _feeling(movie: Movie, who: str) -> int:
    """A friend or a rival is one of long standing, and no week makes one into the other."""
    hook, bond = movie.city.hook_with(who), movie.bond(who)
    against_history = hook and hook.side and hook.side.warmth * bond < 0
    return 0 if against_history or who in movie.exposed else bond


def _heard_of(movie: Movie, who: str) -> bool:
    # The one at the other end of a Hook is introduced at the first mention.
    return introduced(movie, who) or bool(movie.city.hook_with(who))


def _candidates(take: Take, part: str, beat: Beat | RoleAction) -> Iterator[str]:
    movie, city = take.movie, take.city
    place = movie.place
    present = movie.scene.present
    # The Director puts no words in a player's mouth.
    roles = [role.id for role in shuffled(city.roles[1:], take.rng) if role.id not in city.players]
    roles = [who for who in roles if who in present or not keeps_away(movie, who)]
    # A price only speaks of someone, so it must be someone whom the reader has heard of.
    if getattr(beat, "price", None):
        roles = [who for who in roles if _heard_of(movie, who)]
    # A beat brings its own people on, or speaks of them as elsewhere.
    near = {*present, *filter(city.role, take.rules.regulars(movie))}
    away = set(city.characters) - (near if getattr(beat, "where", "") != "after" else set())
    # Whoever has been off screen longest comes first.
    roles.sort(key=lambda who: movie.marks.count(f"screen {who}"))
    if isinstance(beat, RoleAction):
        # A second use falls on somebody else, if anybody else will do.
        roles.sort(key=lambda who: (not _heard_of(movie, who), movie.marks.count(f"drew in {who}")))
    if part == "client" and city.case.client in away and "hired" in movie.marks:
        yield city.case.client or ""
    elif part == "local" and place.person in present:
        yield place.person or ""
    elif part in ("friend", "rival"):
        sign = 1 if part == "friend" else -1
        # Their pay-off counts on how things stand now.
        if isinstance(beat, Beat):
            away -= _owed(movie)
        # What is broken for good is not made up.
        if part in _subject_to("ally", beat):
            away -= set(movie.severed)
        yield from (who for who in roles if _feeling(movie, who) * sign > 0 and who in away)
        # The lead's own Action is not lost for want of one: a Role with no feeling stands in.
        if isinstance(beat, RoleAction):
            yield from (who for who in roles if not _feeling(movie, who) and who in away)
    elif part == "suspect":
        inside = "suspect_here" in beat.needs
        yield from (
            w
            for w in shuffled(movie.heard, take.rng)
            if w not in movie.severed and w in (present if inside else away)
        )
    elif part == "bystander":
        keepers = {each.id for each in city.people if each.base or each.added} - needed(movie)
        yield from (who for who in shuffled(movie.met, take.rng) if who in keepers & away)
    elif part == "role":
        inside = "role_here" in beat.needs or getattr(beat, "trigger", "") == "witness"
        civil = (
            who for who in roles if who not in movie.severed and (inside or movie.bond(who) >= 0)
        )
        yield from (who for who in civil if who in (present if inside else away))
    elif part == "extra":
        # One whom the lead has wronged does no favor unasked.
        unasked = isinstance(beat, Beat) and not (beat.price or beat.cue)
        yield from [] if unasked and movie.bond(place.extra.id) < 0 else [place.extra.id]
    elif part == "here":
        yield place.id
    elif part == "there":
        places = shuffled(city.locations[1:], take.rng)
        yield from (each.id for each in places if not each.belongs_to and each is not place)
    elif part == "belonging":
        things = shuffled(movie.spare_belongings, take.rng)
        # A beat may give it a history, which a thing picked up this week has not.
        own = {each.name for each in city.lead.belongings}
        old = (each for each in things if each.name in own or isinstance(beat, RoleAction))
        yield from (each.name for each in old if "concealable" not in each.tags)
