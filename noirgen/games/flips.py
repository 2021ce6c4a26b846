"""Checks, Grifts and Combat, with Play it Again and Assists.

An Event is flipped for while the step that it belongs to waits on the agenda. Its outcome is then
left in `Movie.settled` for that step to take.
"""

from dataclasses import replace
from typing import NamedTuple

from noirgen.content.notes import fixed
from noirgen.director.cues import step
from noirgen.games.small import announce
from noirgen.model.beats import Beat
from noirgen.model.dice import Tier, stream
from noirgen.rules import stage
from noirgen.rules.movie import Choice, Cue, Movie
from noirgen.rules.take import Take

_FACES = ("heads", "tails")
_GRIFTS: dict[tuple[bool, str], Tier] = {
    (True, "tails"): "strong",
    (True, "heads"): "weak",
    (False, "heads"): "miss",
}
_ASSISTS = {"check": "check", "grift": "talk", "combat": "fight"}


class Event(NamedTuple):
    """As a Cue's arguments. `helped` is what has been tried: nothing, an Assist, or a reflip."""

    kind: str
    specialty: str
    other: str
    call: str = "heads"
    marks_coin: str = ""
    helped: str = ""


def toss(take: Take) -> str:
    """A player's own coin comes first, with 1 for heads."""
    if thrown := take.movie.thrown:
        take.change(thrown=thrown[1:])
        return _FACES[thrown[0][0] != 1]
    return stream(take.city.seed, "coin", take.count("flips")).choice(_FACES)


def reflips_left(movie: Movie) -> int:
    return movie.city.lead.level - movie.tracks.get("reflips", 0)


def outcome(take: Take) -> Tier:
    tier = take.movie.settled
    assert tier
    take.change(settled=None)
    return tier


def _ask_for_a_call(take: Take, asking: str, cue: str, event: Event, *more: str) -> None:
    choices = (
        Choice(fixed(f"label_{face}"), "decide", Cue(cue, (*more, *event._replace(call=face))))
        for face in _FACES
    )
    take.offer(choices, fixed(asking))


@step
def coin_event(take: Take, *args: str) -> None:
    event = Event(*args)
    if event.kind == "combat":
        _ask_for_a_call(take, "asking_attack", "coin_flip", event)
    else:
        coin_flip(take, *event._replace(marks_coin=toss(take) if event.kind == "grift" else ""))


@step
def coin_flip(take: Take, *args: str) -> None:
    """A reflip redoes only the lead's own coin."""
    event, face = Event(*args), toss(take)
    won = face == event.call
    key = f"flip_{event.kind}_{'won' if won else 'lost'}"
    key += f"_{event.marks_coin}" * bool(event.marks_coin)
    announce(take, key, face=face, call=event.call)
    if won:
        _settle(take, event, won)
    else:
        _second_chance(take, event)


def _second_chance(take: Take, event: Event) -> None:
    """One reflip an Event at most, and an Assist's is used first."""
    movie, partner = take.movie, take.city.parts["partner"]
    able = partner not in (*movie.severed, *movie.gone, event.other)
    own = event.specialty == take.city.lead.part and reflips_left(movie) > 0
    if able and not event.helped:
        label, catch, cue = fixed("label_assist"), fixed("event_check"), "coin_assist"
    elif own and event.helped != "reflip":
        catch = fixed("catch_again", left=str(reflips_left(movie)))
        label, cue = fixed("label_again"), "coin_again"
    else:
        _settle(take, event, False)
        return
    again = Choice(label, "role", Cue(cue, event), detail=catch, seeks=(("again", None),))
    stands = Choice(fixed("label_let_stand"), "decide", Cue("coin_stands", event))
    take.offer([again, stands], fixed("asking_again"))


@step
def coin_assist(take: Take, *args: str) -> None:
    event, face = Event(*args), toss(take)
    announce(take, f"flip_assist_{face}")
    if face == "heads":
        take.mark("assisted")
        coin_flip(take, *event._replace(helped="reflip"))
    else:
        take.phrase("assist_fails", voice="mention")
        _second_chance(take, event._replace(helped="assist"))


@step
def coin_again(take: Take, *args: str) -> None:
    take.count("reflips")
    take.phrase("again")
    coin_flip(take, *Event(*args)._replace(helped="reflip"))


@step
def coin_stands(take: Take, *args: str) -> None:
    _settle(take, Event(*args), False)


def _settle(take: Take, event: Event, won: bool) -> None:
    if won and take.movie.marks[-1] == "assisted":
        take.phrase(f"assist_{_ASSISTS[event.kind]}", voice="mention")
    take.mark("event")
    if event.kind == "combat":
        _trade_blows(take, event, won)
    elif event.kind == "check":
        take.change(settled="strong" if won else "miss")
    elif tier := _GRIFTS.get((won, event.marks_coin)):
        take.change(settled=tier)
    else:
        _nothing_comes_of_it(take, event)


def _nothing_comes_of_it(take: Take, event: Event) -> None:
    """There is no second try, so that way is closed. With no other, it is a plain failure."""
    waiting = take.movie.agenda[0]
    if waiting.name == "inquire":
        take.next_cue()
        stage.begin_move(take, event.other)
        take.change_scene(rolls=(*take.movie.scene.rolls, "talk"))
        take.mark(f"closed {waiting.args[0]} {waiting.args[1]}")
        take.phrase("grift_nothing", voice="mention", who=waiting.args[1])
    elif isinstance(beat := waiting.beat, Beat) and len(beat.options) > 1:
        take.next_cue()
        rest = (each for at, each in enumerate(beat.options) if str(at) != waiting.args[0])
        take.then(Cue("options", beat=replace(beat, options=tuple(rest))))
    else:
        take.change(settled="miss")


def _trade_blows(take: Take, event: Event, hit: bool) -> None:
    """Whoever is hit calls a flip, to stay up. Whoever stays up hits back."""
    if hit:
        stays_up = toss(take) == "heads"
        announce(take, "flip_foe_injured" if stays_up else "flip_foe_out")
        if not stays_up:
            take.change(settled="strong")
            return
    hits_back = toss(take) == "heads"
    announce(take, "flip_foe_hits" if hits_back else "flip_foe_misses")
    if hits_back:
        _ask_for_a_call(take, "asking_defense", "coin_defend", event, "weak" if hit else "miss")
    elif hit:
        take.change(settled="strong")
    else:
        _ask_for_a_call(take, "asking_attack", "coin_flip", event._replace(helped="reflip"))


@step
def coin_defend(take: Take, if_injured: str, *args: str) -> None:
    call, face = Event(*args).call, toss(take)
    announce(take, "flip_injured" if face == call else "flip_out", face=face, call=call)
    take.change(settled=if_injured if face == call else "miss")
    if face != call:
        waiting = take.next_cue()
        take.then(waiting, Cue("coin_out"))


@step
def coin_out(take: Take) -> None:
    stage.end_moves(take)
