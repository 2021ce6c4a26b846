"""Guilty: the lead did it, and has to reach the evidence before the hunter does."""

from collections.abc import Iterator

from noirgen.content.notes import fixed, listed
from noirgen.director import role_actions
from noirgen.director.cues import step
from noirgen.director.stances import hunter
from noirgen.director.stances.base import Stance
from noirgen.model.beats import BasicAction
from noirgen.model.effects import Effect
from noirgen.model.place import Location
from noirgen.mystery.first_person import as_lead
from noirgen.rules import cover_up, effects, notebook, questions, rolls, stage
from noirgen.rules.movie import ROLLS_A_SCENE, Choice, Cue, Movie, Seek
from noirgen.rules.take import Take


def _teller(movie: Movie, clue_id: str, at: int) -> str:
    clue = movie.city.case.clue(clue_id)
    return (notebook.carriers(movie, clue)[-1].teller or "") if at else ""


def _fall_guys(movie: Movie, location: str | None) -> list[str]:
    if movie.framed:
        return []
    others = (who for who in movie.city.suspects if who != movie.lead)
    here = (who for who in others if movie.city.characters[who].base == location)
    return [who for who in here if not hunter.case_against(movie, who).cleared]


class Guilty(Stance):
    briefing = Cue("guilty_morning")
    turn = Cue("guilty_turn")
    climax = Cue("cornered")
    investigates = False
    questions_on_sight = False

    def moves(self, take: Take) -> Iterator[Choice]:
        movie, here = take.movie, take.movie.scene.location
        if len(movie.scene.rolls) >= ROLLS_A_SCENE:
            return
        for clue, at in cover_up.exposed_carriers(movie):
            teller = _teller(movie, clue.id, at)
            absent = teller and not movie.on_hand(teller)
            if clue.carriers[at].location != here or absent or clue.id in movie.scene.done:
                continue
            parts = {
                "teller": teller,
                "thing": clue.thing,
                "topic": fixed(f"your_{clue.claim.kind}"),
            }
            seeks = (("bury", clue.id),)
            ways: tuple[BasicAction, ...] = ("talk", "fight") if teller else ("check",)
            for way in ways:
                cue, odds = Cue("cover", (clue.id, str(at), way)), rolls.odds(movie, way, teller)
                label = fixed(f"label_cover_{way}", **parts)
                yield Choice(label, way, cue, teller or None, odds, True, seeks)
            if teller and (valuable := movie.carrying("expensive")):
                cue, catch = Cue("hush", (clue.id, valuable.name)), valuable.name
                label = fixed("label_cover_pay", **parts)
                yield Choice(
                    label, "decide", cue, teller, fixed("catch_pay", thing=catch), False, seeks
                )
        if "misled" not in movie.scene.done:
            label, odds = fixed("label_mislead"), rolls.odds(movie, "talk")
            yield Choice(label, "talk", Cue("mislead"), None, odds, True, (("mislead", None),))
        for who in _fall_guys(movie, here):
            if "planted" not in movie.scene.done:
                label, odds = fixed("label_frame", who=who), rolls.odds(movie, "check")
                yield Choice(
                    label, "check", Cue("plant", (who,)), who, odds, True, (("frame", who),)
                )

    def business(self, movie: Movie, place: Location) -> Iterator[tuple[str, Seek]]:
        for clue, at in cover_up.exposed_carriers(movie):
            if clue.carriers[at].location == place.id:
                key = "business_silence" if at else "business_destroy"
                words = fixed(key, teller=_teller(movie, clue.id, at), thing=clue.thing)
                yield words, ("bury", clue.id)
        for who in _fall_guys(movie, place.id):
            yield fixed("business_frame", who=who), ("frame", who)

    def press(self, take: Take) -> None:
        movie = take.movie
        due = sum(movie.lead_scenes >= scene for scene in hunter.VISITS)
        if movie.marks.count("visit") < due and movie.on_hand(take.city.parts["hunter"]):
            take.mark("visit")
            take.then(Cue("questioned"))
        else:
            take.phrase("hunter_at_work", voice="mention")
        hunter.investigate(take)

    def won(self, movie: Movie, proved: bool) -> bool:
        return "got away" in movie.marks


def _topic(movie: Movie, clue_id: str) -> str:
    return fixed(f"my_{movie.city.case.clue(clue_id).claim.kind}")


@step
def guilty_morning(take: Take) -> None:
    city, case = take.city, take.city.case
    take.tell(city.crime.text, voice="mention")
    take.phrase(f"guilty_{city.crime.when}")
    for words in (case.suspect(take.movie.lead).confession, case.confession):
        take.tell(words, voice="mention")
    stage.strike_victim(take)
    stage.hinge(take, "later_on")
    take.phrase("guilty_returns")
    take.run_on()
    take.tell(city.places[city.crime.location].shots)
    stage.hinge(take, "introduce")
    stage.enter(take, city.parts["cop"])
    take.phrase("cop_reads" if case.obvious == take.movie.lead else "cop_arrives", voice="entrance")
    take.tell(as_lead(city.crime.apparent, take.movie.lead), voice="mention")
    others = [fixed("billing", who=who) for who in city.suspects if who != take.movie.lead]
    take.phrase("guilty_suspects", voice="roll_call", names=listed(others))
    stage.enter(take, city.parts["hunter"])
    take.phrase("stakes_guilty", voice="lead")
    for name in ("stance", "hunter", "mistake", "fall"):
        questions.ask(take, name, fixed(f"question_{'guilty' if name == 'stance' else name}"))
    take.note("note_guilty")
    notebook.find(take, case.clue_on("need"))
    notebook.find(take, case.clue_on("motive", take.movie.lead))
    notebook.find(take, case.clue_on("means", take.movie.lead))
    take.mark("briefed")
    take.then(Cue("call_sheet"), Cue("menu"))
    role_actions.fire(take, "setup")


@step
def guilty_turn(take: Take) -> None:
    case = take.city.case
    stage.hinge(take, "later_on")
    take.phrase("guilty_act_break", voice="mention")
    take.tell(case.clue_on("when").found, voice="mention")
    notebook.find(take, case.clue_on("when"))
    cover_up.hunt_down(take, case.clue_on("when"))
    questions.answer(take, "mistake", fixed("answer_mistake"))
    take.phrase("guilty_hour_known")
    questions.ask(take, "alibi", fixed("question_alibi"))
    questions.ask(take, "left", fixed("question_left"))
    stage.begin_act(take, 2)
    take.then(Cue("next_scene"))


@step
def cover(take: Take, clue_id: str, at: str, way: BasicAction) -> None:
    clue, teller = take.city.case.clue(clue_id), _teller(take.movie, clue_id, int(at))
    stage.begin_move(take, teller)
    take.once(clue_id)
    role_actions.before_roll(take, way)
    bonus = rolls.action_modifier(take.movie, way, teller)
    tier = rolls.roll_cover_up(take, way, bonus, clue_id + at)
    parts = {"teller": teller, "thing": clue.thing, "topic": _topic(take.movie, clue_id)}
    take.phrase(f"cover_{way}_{tier}", (), "lead", None, **parts)
    if tier != "miss":
        cover_up.bury(take, clue, int(at))
    if tier != "strong":
        cover_up.leave_trace(take, clue)
    if way == "fight":
        effects.apply(take, Effect("bond", teller, amount=-2))
        hurt = Effect("harm", take.movie.lead, amount=1)
        effects.apply(take, hurt if tier == "miss" else Effect("heat", amount=1))


@step
def hush(take: Take, clue_id: str, valuable: str) -> None:
    teller = _teller(take.movie, clue_id, 1)
    stage.begin_move(take, teller)
    take.phrase("cover_paid", teller=teller, thing=valuable, topic=_topic(take.movie, clue_id))
    cover_up.bury(take, take.city.case.clue(clue_id), 1)
    effects.apply(take, Effect("lose", word=valuable))


@step
def plant(take: Take, who: str) -> None:
    stage.begin_move(take)
    take.once("planted")
    bonus = rolls.action_modifier(take.movie, "check")
    tier = rolls.roll_cover_up(take, "check", bonus, f"frame {who}")
    take.phrase(f"frame_{tier}", who=who)
    if tier != "miss":
        cover_up.frame(take, who)
    if tier != "strong":
        cover_up.leave_trace(take, take.city.case.clue_on("means", take.movie.lead))


@step
def mislead(take: Take) -> None:
    """A false trail costs the hunter a try, and a clumsy one leads back to the lead."""
    stage.begin_move(take)
    take.once("misled")
    bonus = rolls.action_modifier(take.movie, "talk")
    tier = rolls.roll_cover_up(take, "talk", bonus, "mislead")
    take.phrase(
        f"mislead_{tier}",
        voice="mention",
        teller=take.movie.place.extra.id,
    )
    if tier != "miss":
        take.once("false trail")
    if tier == "weak":
        effects.apply(take, Effect("heat", amount=1))
    if tier == "miss":
        cover_up.leave_trace(take, take.city.case.clue_on("whereabouts", take.movie.lead))
