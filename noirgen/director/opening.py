"""The first Scene, the Crime's clock, and the turn at the Act break."""

from dataclasses import replace

from noirgen.content.notes import fixed, listed
from noirgen.director import role_actions, sequels
from noirgen.director.beats import play
from noirgen.director.casting import surroundings
from noirgen.director.cues import step
from noirgen.director.scenes import establish
from noirgen.director.stances import stance
from noirgen.model.effects import Effect
from noirgen.model.slots import bind
from noirgen.mystery.first_person import as_lead
from noirgen.rules import effects, notebook, questions, stage
from noirgen.rules.movie import Cue
from noirgen.rules.take import Take

_CLOCK_SCENES = 3


@step
def opening(take: Take) -> None:
    city = take.city
    stage.begin_scene(take, take.rules.next_director(take.movie), city.crime.location)
    take.tell(city.lead.opening)
    take.run_on()
    take.tell(city.lead.goal.mine)
    sequels.recall(take)
    take.rules.opened(take)
    take.then(stance(take.movie).briefing)
    if city.crime.when == "during" and stance(take.movie).investigates:
        stage.enter(take, city.crime.victim)
        play(take, bind(replace(city.crime.run_up, id="run_up"), surroundings(take)))


@step
def discovery(take: Take) -> None:
    city, crime, case = take.city, take.city.crime, take.city.case
    stage.strike_victim(take)
    if crime.when == "during":
        stage.hinge(take, "later_on")
    take.phrase(f"morning_{crime.when}")
    take.run_on()
    establish(take, city.places[crime.location])
    take.tell(crime.scene, voice="mention")
    if crime.besides:
        take.phrase("papers_add")
        take.run_on()
        take.tell(crime.besides, voice="mention")
    stance(take.movie).give_reason(take)
    questions.ask(take, "central", crime.question)

    stage.hinge(take, "introduce")
    stage.enter(take, city.parts["cop"])
    take.phrase("cop_reads" if case.obvious == take.movie.lead else "cop_arrives", voice="entrance")
    take.tell(as_lead(crime.apparent, take.movie.lead), voice="mention")
    questions.ask(take, "first", case.first.question)
    names = listed(fixed("billing", who=who) for who in city.suspects)
    count = fixed(f"number_{len(city.suspects)}")
    take.phrase("suspects", voice="roll_call", names=names, count=count)
    take.rules.briefed(take)
    take.tell(crime.clock.set, voice="mention")
    questions.ask(take, "clock", crime.clock.question)
    questions.ask(take, "how", case.how.question)
    stance(take.movie).raise_stakes(take)
    if city.stance == "solve":
        questions.ask(take, case.obvious, fixed("question_where", who=case.obvious))
    else:
        questions.ask(take, "stance", fixed(f"question_{city.stance}"))
    take.note("note_ground_rules")
    take.mark("briefed")
    take.then(Cue("call_sheet"), Cue("menu"))
    role_actions.fire(take, "setup")


@step
def hire(take: Take) -> None:
    """In half of cases a suspect asks the lead to look into it."""
    client, movie = take.city.case.client, take.movie
    if client and "hired" not in movie.marks and movie.on_hand(client) and movie.lead_scenes < 3:
        take.mark("hired")
        take.once("drama")
        stage.hinge(take, "introduce")
        take.phrase("client", [take.city.characters[client].manner], who=client)
        effects.apply(take, Effect("gain", word=take.repertoire.phrases["retainer"]))


@step
def tick(take: Take) -> None:
    take.then(Cue("watch_the_clock"))
    stance(take.movie).press(take)


@step
def watch_the_clock(take: Take) -> None:
    movie = take.movie
    if movie.clock_running and movie.lead_scenes >= (movie.clock_due or 0):
        _run_out(take)
    elif movie.act == 2 and not movie.clock_due and stance(movie).investigates:
        stage.start_clock(take, _CLOCK_SCENES)
        take.tell(take.city.crime.clock.tip, voice="mention")
        take.note("note_clock", scenes=str(_CLOCK_SCENES))


def _run_out(take: Take) -> None:
    """What it cost is told in the Montage, since the story has not yet come to the deadline."""
    take.mark("too late")
    take.phrase("tip_gone_cold")
    take.note("note_too_late")


@step
def turn(take: Take) -> None:
    case = take.city.case
    sequels.answer_the_old_question(take)
    stage.hinge(take, "later_on")
    take.phrase("act_break")
    take.tell(case.turn_scene, voice="mention")
    notebook.find(take, case.clue_on("when"))
    questions.answer(take, "first", case.first.answer)
    questions.ask(take, "second", case.second.question)
    stage.begin_act(take, 2)
    stage.set_tension(take, 3)
    stance(take.movie).after_the_turn(take)
    take.then(Cue("next_scene"))
