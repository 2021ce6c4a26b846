"""What comes back in a sequel: the scars, the dead, a debt, and the question that was left open."""

from noirgen.director.beats import play_stock
from noirgen.director.cues import step
from noirgen.model.slots import bind_text
from noirgen.rules import questions
from noirgen.rules.take import Take

_DEBT_DUE = 2


def recall(take: Take) -> None:
    past = take.city.past
    if not past:
        return
    if past.lost_lead:
        take.phrase("sequel_new_lead", words=past.lost_lead)
    else:
        take.phrase("sequel_opening", words=past.victim)
    for key, true in (("sequel_scar", past.scars), ("sequel_secret_out", past.secret_out)):
        if true:
            take.run_on()
            take.phrase(key)
    for key, names in (("sequel_dead", past.dead), ("sequel_jailed", past.jailed)):
        for name in names:
            take.run_on()
            take.phrase(key, words=name)
    if past.unsolved:
        take.phrase("sequel_open", words=past.victim)
        questions.ask(take, "old", past.question)


def answer_the_old_question(take: Take) -> None:
    if (past := take.city.past) and past.unsolved:
        take.phrase("sequel_answer", words=past.victim, name=past.unsolved)
        questions.answer(take, "old", bind_text("{name}.", {"name": past.unsolved}))


@step
def old_debt(take: Take) -> None:
    movie, past = take.movie, take.city.past
    due = movie.lead_scenes >= _DEBT_DUE and "debt called" not in movie.marks
    if past and past.creditor and due and movie.on_hand(past.creditor):
        take.mark("debt called")
        take.once("drama")
        play_stock(take, "old_debt", who=past.creditor)
