"""A new Crime in the City that a finished Movie has left behind."""

from dataclasses import replace
from typing import get_args

from noirgen.city.hooks import more_hooks
from noirgen.city.picks import Picks
from noirgen.city.roles import MOTIVATIONS, cast_role
from noirgen.content.library import Library, repertoire
from noirgen.content.notes import speaking
from noirgen.model.cast import Hook, Role
from noirgen.model.city import City
from noirgen.model.dice import shuffled
from noirgen.model.era import Season
from noirgen.model.errors import OptionError
from noirgen.model.past import Past
from noirgen.model.slots import bind_text, literal
from noirgen.model.topics import unavoidable
from noirgen.prep.generate import proved
from noirgen.prep.naming import recast
from noirgen.prep.reroll import Again
from noirgen.prose.names import fill
from noirgen.rules.movie import Absence, Movie

# How many Role Actions and Hooks a Role has, from which Movie on.
_GROWTH = {2: 3, 4: 4}
_DEALS = 10


def sequel(movie: Movie, library: Library) -> City:
    if not movie.ending:
        raise OptionError("That Movie is not over. Finish it with `noirgen resume`.")
    if movie.city.players or "sequel" in library.game.without:
        what = "A table's Movie" if movie.city.players else library.game.name
        raise OptionError(f"{what} has no sequel. Start another with `noirgen play`.")
    # A topic that was cut may be part of a survivor's life. Then the story looks away from it.
    avoid = set(movie.settings.avoid)
    with speaking(library.game.id):
        deals = (_deal(movie, library, deal) for deal in range(_DEALS))
        clean = (city for city in deals if not (avoid and avoid & unavoidable(city)))
        return proved(next(clean, None) or _deal(movie, library, 0))


def departed(movie: Movie) -> dict[str, Absence]:
    """Who is not in the City when the Montage is over. A victim always gives way to the next."""
    city, gone = movie.city, dict(movie.gone)
    slipped = movie.accused == city.case.culprit and "confessed" not in movie.marks
    fixed = movie.settings.ending == "righteous-lose" and movie.accused == city.case.culprit
    if movie.accused and "verdict law" in movie.marks and not (slipped or fixed):
        gone[movie.accused] = "jailed"
    if movie.settings.ending == "punished":
        gone.setdefault(city.case.culprit, "jailed")
    if "caught" in movie.marks:
        gone[movie.lead] = "jailed"
    if movie.mortal:
        gone[movie.lead] = "dead"
    cast = [each.id for each in (*city.roles, *city.people) if each.id != city.crime.victim]
    return {who: absence for who, absence in gone.items() if who in cast}


def _deal(movie: Movie, library: Library, deal: int) -> City:
    old, gone = movie.city, departed(movie)
    past = _past(movie, gone)
    picks = max(count for since, count in _GROWTH.items() if past.number >= since)
    seasons = get_args(Season)
    season = (seasons.index(old.season) + 1) % len(seasons)
    seed = f"{old.seed} {past.number}"
    city = replace(old, seed=seed, flags=(), stance="solve", past=past, avoid=movie.settings.avoid)
    city = replace(city, season=seasons[season], year=old.year + (not season))
    again = Again(city, f"{seed} {deal}", library)
    for person in old.people:
        if person.id in gone and not person.added:
            again.city = again.person(person)
    for role in old.roles:
        new = again.successor(role) if role.id in gone else _older(role, movie, picks, again)
        again.city = recast(again.city, new)
    kept = [_as_it_stands(h, movie, again) for h in old.hooks if not gone.keys() & set(h.between)]
    grown = 2 if library.game.parts else picks
    hooks = more_hooks(again.city.roles, kept, {h.sheet for h in old.hooks}, grown, again.words)
    again.city = replace(again.city, hooks=tuple(hooks))
    city = again.crime(None)
    return replace(city, past=replace(past, played=_played(movie, city)))


def _past(movie: Movie, gone: dict[str, Absence]) -> Past:
    city = movie.city

    def called(who: str) -> str:
        return literal(city.characters[who].name)

    def those(absence: Absence) -> tuple[str, ...]:
        return tuple(called(who) for who in gone if gone[who] == absence and who != movie.lead)

    unsolved = any(question.id == "central" for question in movie.open_questions)
    past = Past(
        number=city.past.number + 1 if city.past else 2,
        victim=called(city.crime.victim),
        unsolved=called(city.case.culprit) if unsolved else "",
        question=literal(fill(city.crime.question, city)) if unsolved else "",
        dead=those("dead"),
        jailed=those("jailed"),
    )
    if movie.lead in gone:
        return replace(past, lost_lead=called(movie.lead))
    replaced = (*gone, city.crime.victim, city.places[city.crime.location].person)
    known = [each.id for each in (*city.roles, *city.people) if each.id not in replaced]
    bonds = {who: bond for who, bond in movie.bonds.items() if who in known}
    return replace(
        past,
        scars=movie.lasting,
        secret_out=movie.lead in movie.exposed,
        bonds=bonds,
        severed=tuple(who for who in movie.severed if who in bonds),
        creditor=min((who for who in bonds if bonds[who] < 0), key=movie.bond, default=""),
    )


def _older(role: Role, movie: Movie, picks: int, again: Again) -> Role:
    """The same person, with more Actions, a new Goal, and a new Secret if the old one is known."""
    sheet = next((each for each in again.library.roles if each.id == role.sheet), None)
    if not sheet:
        raise OptionError(f"The {role.title} came from a pack. Give --pack again.")
    numbers, raised, secret, goal = role.dealt
    is_lead = role.id == movie.lead
    told = role.id in (*movie.exposed, *movie.cracked) or (is_lead and "owned up" in movie.marks)
    names = [action.name for action in role.actions]
    order = shuffled(range(len(sheet.actions)), again.rng)
    order.sort(key=lambda at: sheet.actions[at].name not in names)
    chosen = Picks(
        motivations=numbers,
        raised=MOTIVATIONS[raised],
        secret=_next(sheet.secrets, secret + told, again),
        goal=_next(sheet.goals, goal + 1, again),
        actions=tuple(order[: max(picks, len(names))]),
    )
    new = cast_role(role.id, sheet, 0, chosen, again.seed, again.words)
    renewed = ("dealt", "secret", "goal", "actions", "opening", "reason", "closing")
    role = replace(role, **{key: getattr(new, key) for key in renewed})
    if not is_lead:
        return role
    homes = tuple(each for each in role.belongings if each.place)
    level = role.level + ("levelled" in movie.marks)
    return replace(role, belongings=(*movie.belongings, *homes), level=level)


def _next(choices: tuple[object, ...], start: int, again: Again) -> int:
    """The first from here on, going round, that has no avoided topic."""
    return choices.index(again.words.allowed([*choices[start:], *choices[:start]])[0])


def _as_it_stands(hook: Hook, movie: Movie, again: Again) -> Hook:
    """A Hook that broke, or turned to loyalty, is told as that from now on."""
    other = next(who for who in hook.between if who != movie.lead)
    change = "severed" if other in movie.severed else "ally" if other in movie.standing_by else ""
    if not (hook.side and change):
        return hook
    pool = repertoire(movie.city.stock).phrases[f"sequel_{change}"]
    told = bind_text(again.words.say(pool), {"other": other})
    return replace(hook, side=replace(hook.side, told=told, warmth=1 if change == "ally" else -1))


def _played(movie: Movie, city: City) -> tuple[str, ...]:
    """The Director's own beats, and the Scenes of the Hooks that have had theirs."""
    own = {f"beat {b.id}" for b in repertoire(city.stock).beats if not (b.price or b.cue)}
    fresh = movie.marks[len(movie.city.past.played) if movie.city.past else 0 :]
    lived = [h.text for n, h in enumerate(movie.city.hooks) if f"beat hook {n}" in movie.marks]
    hooks = (f"beat hook {n}" for n, hook in enumerate(city.hooks) if hook.text in lived)
    return (*(mark for mark in fresh if mark in own), *hooks)
