"""The lead's rolls: what modifies them, and what a roll uses up."""

from noirgen.content.notes import fixed
from noirgen.model.beats import BasicAction, Motivation
from noirgen.model.dice import Roll, Tier, stream, two_dice
from noirgen.rules.events import Rolled
from noirgen.rules.movie import Movie
from noirgen.rules.ruleset import Contest, ruleset
from noirgen.rules.take import Take

# However much adds up, snake eyes and a three still miss.
_MOST = 3
MOTIVATION: dict[BasicAction, Motivation | None] = {
    "check": "brains",
    "talk": "moxie",
    "fight": "risk",
    "help": None,
}


def _luck(movie: Movie) -> bool:
    """A lucky Belonging is good for the first roll of each Act."""
    return bool(movie.carrying("lucky")) and f"luck {movie.act}" not in movie.marks


def modifier(movie: Movie, motivation: Motivation | None) -> int:
    own = movie.city.lead.motivations.get(motivation, 0) if motivation else 0
    return min(_MOST, own + movie.mod + _luck(movie) + ruleset(movie).edge(movie))


def action_modifier(movie: Movie, action: BasicAction, other: str | None = None) -> int:
    place = movie.place
    here = "left" not in movie.scene.done
    edge = here and any(fact.edge == action for fact in place.facts)
    feeling = max(-1, min(1, movie.bond(other))) if other and action == "talk" else 0
    extra = movie.knacks.get(action, 0) + edge + feeling
    return min(_MOST, modifier(movie, MOTIVATION[action]) + extra)


def odds(movie: Movie, action: BasicAction, other: str | None = None, extra: int = 0) -> str:
    """An Action and its modifier, as a choice shows them."""
    own = ruleset(movie).odds(movie, action, other)
    bonus = action_modifier(movie, action, other) + extra
    return f"{fixed(f'action_{action}')} {bonus:+}" if own is None else own


def throw(take: Take, dice: tuple[int, int]) -> None:
    """The player's own dice, for the next roll."""
    take.change(thrown=(*take.movie.thrown, dice))


def _dice(take: Take, key: str) -> tuple[int, int]:
    movie = take.movie
    if movie.thrown:
        take.change(thrown=movie.thrown[1:])
        return movie.thrown[0]
    return two_dice(stream(movie.city.seed, "dice", movie.scene.number, movie.turn, key))


def roll(take: Take, name: str, bonus: int, results: str, key: str = "") -> Tier:
    """`results` names the phrases for the tiers. `key` tells apart two choices in one menu."""
    if _luck(take.movie):
        take.mark(f"luck {take.movie.act}")
    take.change(mod=0)
    rolled = Roll(_dice(take, results + key), bonus)
    if rolled.tier == "miss" and take.movie.rerolls:
        take.change(rerolls=take.movie.rerolls - 1)
        take.emit(Rolled(name, rolled, fixed("result_again")))
        rolled = Roll(_dice(take, f"{results}{key} again"), bonus)
    take.emit(Rolled(name, rolled, fixed(f"result_{results}_{rolled.tier}")))
    return rolled.tier


def roll_action(
    take: Take, action: BasicAction, key: str, inquiry: bool, other: str = "", extra: int = 0
) -> Tier:
    """A Basic Action, on `other`. Only an inquiry counts towards the Scene's rolls."""
    bonus = action_modifier(take.movie, action, other) + extra
    if inquiry:
        take.change_scene(rolls=(*take.movie.scene.rolls, action))
    decided = take.rules.decide(take, Contest(key, action, other, inquiry))
    results = action if inquiry else "plain"
    return decided or roll(take, fixed(f"action_{action}"), bonus, results, key)


def roll_cover_up(take: Take, action: BasicAction, bonus: int, key: str) -> Tier:
    take.change_scene(rolls=(*take.movie.scene.rolls, action))
    return roll(take, fixed(f"action_{action}"), bonus, "cover", key)


def roll_flat(take: Take, name: str, bonus: int, results: str, key: str = "") -> Tier:
    """A roll that nothing of the lead's can modify: another Role's, or Curtains."""
    rolled = Roll(_dice(take, f"flat {results}{key}"), bonus)
    take.emit(Rolled(name, rolled, fixed(f"result_{results}_{rolled.tier}")))
    return rolled.tier
