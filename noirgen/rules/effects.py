"""One handler for each effect that a beat or a Role Action can have."""

from collections.abc import Callable

from noirgen.content.notes import fixed
from noirgen.model.cast import Belonging
from noirgen.model.effects import Effect
from noirgen.rules import cover_up, notebook, questions, stage
from noirgen.rules.events import Changed
from noirgen.rules.movie import NEAR_DEATH, Absence, Cue
from noirgen.rules.take import Take

BREAKING = 3
MOST_HEAT = 5
PERSON_DIES_AT = 2
_WEAPONS = {"gun": 2, "blade": 1, "club": 1}


def apply(take: Take, effect: Effect) -> None:
    before = take.movie
    if effect.verb not in take.rules.ignores:
        _HANDLERS[effect.verb](take, effect)
    if take.movie is not before:
        take.emit(Changed(effect))


def _harm(take: Take, effect: Effect) -> None:
    movie, who = take.movie, effect.who
    if who == movie.lead and movie.armor:
        take.change(armor=movie.armor - 1)
        take.note("note_absorbed")
        return
    injury = movie.injury.get(who, 0) + effect.amount
    if (most := take.rules.most_injury) and injury > most:
        injury = max(most, movie.injury.get(who, 0))
    take.change(injury=movie.injury | {who: injury})
    if who != movie.lead:
        take.note("note_harm_other", who=who, amount=str(effect.amount))
        return
    if movie.mortal:
        return
    if take.movie.mortal and movie.scene.director:
        take.phrase("one_too_many")
    _note_injury(take)
    if effect.amount > 1 and movie.lasting < injury and not take.movie.mortal:
        take.change(lasting=movie.lasting + 1)
        take.note("note_lasting")
    take.then(Cue("injured"))


def wound_mortally(take: Take) -> None:
    take.change(injury=take.movie.injury | {take.movie.lead: NEAR_DEATH + 1})
    _note_injury(take)


def _note_injury(take: Take) -> None:
    movie = take.movie
    if not movie.mortal:
        take.note(f"note_injury_{movie.injury[movie.lead]}")
    else:
        take.note("note_mortal" if movie.scene.director else "note_mortal_now")


def _heal(take: Take, effect: Effect) -> None:
    movie, who = take.movie, effect.who
    least = movie.lasting if who == movie.lead else 0
    injury = max(least, movie.injury.get(who, 0) - effect.amount)
    if injury < movie.injury.get(who, 0) and not (who == movie.lead and movie.mortal):
        take.change(injury=movie.injury | {who: injury})
        take.note("note_healed", who=who, injury=str(injury))


def _armor(take: Take, effect: Effect) -> None:
    take.change(armor=take.movie.armor + 1)
    take.note("note_armor", count=str(take.movie.armor))


def _knockout(take: Take, effect: Effect) -> None:
    take.phrase("knocked_out")
    take.tell(take.city.dreams)
    take.phrase("came_to")
    stage.end_moves(take)


def _mod(take: Take, effect: Effect) -> None:
    take.change(mod=max(-2, min(2, take.movie.mod + effect.amount)))
    take.note("note_mod" if take.movie.mod else "note_no_mod", amount=f"{take.movie.mod:+}")


def _knack(take: Take, effect: Effect) -> None:
    """A knack does not stack: a second one helps, or hurts, only the next roll."""
    knacks = take.movie.knacks
    knack = max(-1, min(1, knacks.get(effect.word, 0) + effect.amount))
    if knack == knacks.get(effect.word, 0):
        _mod(take, effect)
        return
    take.change(knacks=knacks | {effect.word: knack})
    take.note("note_knack", amount=f"{effect.amount:+}", action=fixed(f"action_{effect.word}"))


def _reroll(take: Take, effect: Effect) -> None:
    take.change(rerolls=take.movie.rerolls + 1)
    take.note("note_reroll", count=str(take.movie.rerolls))


def _time(take: Take, effect: Effect) -> None:
    scene = take.movie.scene
    now = (
        not {"left", "leaving"} & set(scene.done)
        and not scene.cutaway
        and scene.moves + effect.amount >= 0
    )
    if now:
        take.change_scene(moves=scene.moves + effect.amount)
    else:
        take.change(time=take.movie.time + effect.amount)
    take.note("note_time_now" if now else "note_time_next", amount=f"{effect.amount:+}")


def _clue(take: Take, effect: Effect) -> None:
    """The nearest to hand: one that is carried here, or else the most pressing."""
    movie = take.movie
    if movie.city.stance == "guilty" and (loose := cover_up.exposed_carriers(movie)):
        clue, carrier = min(loose, key=lambda pair: pair[1] != (effect.word == "word"))
        take.phrase(f"own_clue_{effect.word}", topic=fixed(f"my_{clue.claim.kind}"))
        cover_up.bury(take, clue, carrier)
        return
    clues = notebook.within_reach(movie)
    carrier = effect.word == "word"
    clues.sort(key=lambda clue: clue.carriers[carrier].location != movie.scene.location)
    if effect.word == "thing":
        clues = [clue for clue in clues if clue.id not in movie.destroyed]
    if not clues:
        take.phrase(f"nothing_new_{effect.word}")
        apply(take, Effect("mod", amount=1))
        return
    lies_at = notebook.carriers(movie, clues[0])[0].location
    if effect.word == "thing" and lies_at != movie.scene.location:
        take.run_on()
        take.phrase("strayed")
    take.tell(clues[0].found if effect.word == "thing" else clues[0].told, voice="mention")
    notebook.find(take, clues[0])


def _pointer(take: Take, effect: Effect) -> None:
    movie = take.movie
    for clue in notebook.within_reach(movie):
        witness = notebook.carriers(movie, clue, ahead=True)[-1]
        at_hand = witness.location == movie.scene.location
        at_hand |= f"named {witness.teller}" in movie.scene.done
        # The times of an errand that has been owned up to are about to be checked anyway.
        coming = clue.claim.kind == "whereabouts" and clue.claim.about in movie.cracked
        if clue.id not in movie.pointers and not (at_hand or coming):
            notebook.point_to(take, clue, witness)
            return
    take.phrase("stale_pointer")
    apply(take, Effect("mod", amount=1))


def _cover(take: Take, effect: Effect) -> None:
    movie = take.movie
    spent = {*movie.in_hand, *movie.destroyed}
    for kind in ("break", "means") if movie.city.stance != "guilty" else ():
        for clue in movie.city.case.clues:
            if (clue.claim.kind, clue.claim.about) == (kind, effect.who) and clue.id not in spent:
                take.change(destroyed=(*movie.destroyed, clue.id))
                take.note("note_cover", who=effect.who)
                return
    if take.rules.by_the_book:
        _bond(take, Effect("bond", effect.who, amount=-1))


def _heat(take: Take, effect: Effect) -> None:
    heat = max(0, min(MOST_HEAT, take.movie.heat + effect.amount))
    if heat != take.movie.heat:
        take.change(heat=heat)
        take.note("note_heat_up" if effect.amount > 0 else "note_heat_down", heat=str(heat))


def _bond(take: Take, effect: Effect) -> None:
    movie, who = take.movie, effect.who
    if who == movie.lead or who in movie.severed:
        return
    coldest = -BREAKING + _holds_the_last_hook(take, who)
    bond = max(coldest, min(BREAKING, movie.bond(who) + effect.amount))
    take.change(bonds=movie.bonds | {who: bond})
    if bond != movie.bond(who):
        take.mark(f"{'warmed' if effect.amount > 0 else 'cooled'} {who}")
        take.note("note_warmer" if effect.amount > 0 else "note_colder", who=who, bond=f"{bond:+}")
    if bond == -BREAKING and take.city.hook_with(who):
        apply(take, Effect("sever", who))
    elif bond == BREAKING and take.city.hook_with(who) and who not in movie.allies:
        take.note("note_turned", who=who)
        _ally(take, effect)


def _holds_the_last_hook(take: Take, who: str) -> bool:
    """Every Movie has a Scene about a Hook, so bad luck may not break them all before it."""
    movie = take.movie
    if not take.rules.by_the_book or movie.had_a_hook_scene:
        return False
    whole = [hook for hook in take.city.hooks if hook.side and not movie.has_broken(hook.between)]
    return bool(whole) and all(who in hook.between for hook in whole)


def _sever(take: Take, effect: Effect) -> None:
    movie, who = take.movie, effect.who
    if who not in movie.severed:
        take.change(
            severed=(*movie.severed, who),
            bonds=movie.bonds | {who: -BREAKING},
            allies=tuple(each for each in movie.allies if each != who),
        )
        take.note("note_severed", who=who)


def _ally(take: Take, effect: Effect) -> None:
    if effect.who not in (*take.movie.allies, *take.movie.severed):
        bonds = take.movie.bonds | {effect.who: max(1, take.movie.bond(effect.who))}
        take.change(allies=(*take.movie.allies, effect.who), bonds=bonds)
        take.mark(f"warmed {effect.who}")
        take.note("note_ally", who=effect.who)


def _cast(take: Take, effect: Effect) -> None:
    if take.movie.on_hand(effect.who):
        stage.enter(take, effect.who)


def _expose(take: Take, effect: Effect) -> None:
    if effect.who not in take.movie.exposed:
        take.change(exposed=(*take.movie.exposed, effect.who))
        take.note(
            "note_my_secret" if effect.who == take.movie.lead else "note_secret", who=effect.who
        )


def _goal(take: Take, effect: Effect) -> None:
    if take.movie.lead not in take.movie.goals:
        stage.settle_goal(take, take.movie.lead, effect.word == "won")
        take.note(f"note_goal_{effect.word}")


def forfeit_goal(take: Take) -> None:
    take.change(goals=take.movie.goals | {take.movie.lead: False})
    take.mark("goal given up")
    take.note("note_goal_lost")
    take.emit(Changed(Effect("goal", word="lost")))


def _lose(take: Take, effect: Effect) -> None:
    kept = tuple(b for b in take.movie.belongings if b.name.casefold() != effect.word.casefold())
    if kept != take.movie.belongings:
        take.change(belongings=kept)
        take.note("note_lose", thing=effect.word)


def _gain(take: Take, effect: Effect) -> None:
    name, *tags = (part.strip() for part in effect.word.split("+"))
    injury = max((_WEAPONS.get(tag, 0) for tag in tags), default=0)
    gained = Belonging(name=name, tags=tuple(tags), injury=injury)
    take.change(belongings=(*take.movie.belongings, gained))
    take.note("note_gain", thing=name)


def remove(take: Take, who: str, absence: Absence) -> None:
    if who not in take.movie.gone:
        allies = tuple(each for each in take.movie.allies if each != who)
        take.change(gone=take.movie.gone | {who: absence}, allies=allies)
        stage.leave(take, who)


def _removal(absence: Absence) -> Callable[[Take, Effect], None]:
    def handler(take: Take, effect: Effect) -> None:
        remove(take, effect.who, absence)
        take.note(f"note_{absence}", who=effect.who)

    return handler


def _clock(take: Take, effect: Effect) -> None:
    if effect.word == "ready":
        take.mark("clock ready")
        take.note("note_ready")
    elif take.movie.clock is None:
        take.change(clock=effect.word)
        questions.answer(take, "clock", getattr(take.city.crime.clock, effect.word))


def _piece(take: Take, effect: Effect) -> None:
    take.mark("piece")
    take.note("note_piece", count=str(take.movie.marks.count("piece")))


def _bag(take: Take, effect: Effect) -> None:
    take.mark(f"bag {effect.word}")


def _cut(take: Take, effect: Effect) -> None:
    stage.end_moves(take)


_HANDLERS: dict[str, Callable[[Take, Effect], None]] = {
    "harm": _harm,
    "heal": _heal,
    "armor": _armor,
    "knockout": _knockout,
    "mod": _mod,
    "knack": _knack,
    "reroll": _reroll,
    "time": _time,
    "clue": _clue,
    "pointer": _pointer,
    "cover": _cover,
    "heat": _heat,
    "bond": _bond,
    "sever": _sever,
    "ally": _ally,
    "cast": _cast,
    "expose": _expose,
    "goal": _goal,
    "lose": _lose,
    "gain": _gain,
    "jail": _removal("jailed"),
    "vanish": _removal("vanished"),
    "kill": _removal("dead"),
    "clock": _clock,
    "piece": _piece,
    "bag": _bag,
    "track": lambda take, effect: take.rules.track(take, effect),
    "cut": _cut,
}
