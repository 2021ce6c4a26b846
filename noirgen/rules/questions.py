"""The question list, and the threads that are owed to it."""

from dataclasses import replace

from noirgen.content.notes import fixed
from noirgen.model.beats import Beat
from noirgen.rules.events import Noted, ThreadMoved
from noirgen.rules.movie import Question, Thread
from noirgen.rules.take import Take


def ask(take: Take, question: str, text: str) -> None:
    if all(each.id != question for each in take.movie.questions):
        take.change(questions=(*take.movie.questions, Question(question, text)))
        take.emit(Noted(text, "question"))


def answer(take: Take, question: str, text: str) -> None:
    asked = next((each for each in take.movie.open_questions if each.id == question), None)
    if asked:
        closed = replace(asked, open=False)
        take.change(questions=tuple(closed if q is asked else q for q in take.movie.questions))
        take.emit(Noted(fixed("answered", question=asked.text, answer=text).strip(), "answer"))


def plant(take: Take, beat: Beat, free: bool, urgent: bool = False) -> None:
    """Owe a pay-off. A price comes due in the next Scene; a set-up may wait one more."""
    scene = take.movie.scene
    urgent = urgent or scene.cutaway
    wait = 1 if free or urgent else take.rng.choice((1, 2))
    thread = Thread(beat, scene.number, scene.number + wait, free, urgent)
    threads = sorted((*take.movie.threads, thread), key=lambda each: not each.urgent)
    take.change(threads=tuple(threads))
    take.emit(ThreadMoved("planted"))
    if beat.question and (urgent or not take.movie.closing):
        ask(take, beat.question, beat.question)


def pay(take: Take, thread: Thread, in_montage: bool = False) -> None:
    take.change(threads=tuple(each for each in take.movie.threads if each is not thread))
    take.emit(ThreadMoved("montage" if in_montage else "paid"))
