"""Hearing a suspect's story, and breaking it."""

from collections.abc import Iterator

from noirgen.content.notes import fixed
from noirgen.director.beats import play_stock
from noirgen.director.cues import step
from noirgen.director.inquiry import reveal
from noirgen.director.stances import stance
from noirgen.model.case import Clue
from noirgen.model.effects import Effect
from noirgen.rules import effects, notebook, questions, stage
from noirgen.rules.events import Noted
from noirgen.rules.movie import Choice, Cue, Movie
from noirgen.rules.take import Take


def _untried(movie: Movie, who: str) -> list[Clue]:
    found = map(movie.city.case.clue, movie.found)
    return [
        clue
        for clue in found
        if clue.claim.about in (who, None) and f"shown {clue.id} {who}" not in movie.marks
    ]


def _dug_up(movie: Movie, who: str) -> bool:
    """There is something to show them besides the motive that they have already owned to."""
    return any(c.claim.about == who and c.claim.kind != "motive" for c in _untried(movie, who))


def may_confront(movie: Movie, who: str) -> bool:
    willing = f"confronted {who}" not in movie.scene.done and who not in movie.cracked
    at_hand = who in movie.scene.present and who in movie.heard
    return at_hand and willing and movie.act < 3 and stance(movie).investigates


def choices(take: Take) -> Iterator[Choice]:
    movie = take.movie
    for who in (
        each for each in movie.scene.present if each in take.city.suspects and each != movie.lead
    ):
        if who not in movie.heard:
            label = fixed("label_interview", who=who)
            yield Choice(label, "talk", Cue("question", (who,)), who, seeks=(("motive", who),))
        elif may_confront(movie, who) and _dug_up(movie, who):
            yield Choice(fixed("label_confront", who=who), "confront", Cue("confront", (who,)), who)


@step
def question(take: Take, who: str) -> None:
    stage.begin_move(take)
    interview(take, who)


@step
def interview(take: Take, who: str) -> None:
    """A suspect's entrance carries their motive, and then comes what they say of the night."""
    case = take.city.case
    suspect = case.suspect(who)
    take.tell(suspect.entrance)
    notebook.find(take, case.clue_on("motive", who))
    notebook.hear(take, who)
    if not stance(take.movie).investigates:
        return
    take.phrase("ask_night", [take.city.characters[who].manner], who=who)
    take.tell(suspect.says)
    take.emit(Noted(suspect.story))
    if suspect.hiding != "lie" and not take.movie.closing:
        questions.ask(take, who, fixed("question_where", who=who))
    if suspect.hiding == "flight":
        stage.leave(take, who)
        play_stock(take, "flight", who=who)
    elif take.movie.act == 1:
        # Act One is for hearing the stories. Breaking one takes a second visit.
        take.phrase("excused", voice="mention", who=who)
        stage.leave(take, who)


@step
def confront(take: Take, who: str) -> None:
    clues = _untried(take.movie, who)
    choices = (Choice(c.text, "confront", Cue("show", (who, c.id)), c.id) for c in clues)
    take.offer(choices, fixed("asking_confront", story=take.city.case.suspect(who).story))


@step
def show(take: Take, who: str, clue_id: str) -> None:
    claim, manner = take.city.case.clue(clue_id).claim, take.city.characters[who].manner
    stage.begin_move(take)
    take.once(f"confronted {who}")
    take.mark(f"shown {clue_id} {who}")
    if take.rules.resists(take, who):
        return
    if claim.about != who or claim.kind not in ("break", "whereabouts"):
        kind = claim.kind if claim.about == who else "other"
        lacks = ["lacks"] if kind == "means" and not claim.has else []
        take.phrase("shrugged_lacks" if lacks else f"shrugged_{kind}", [manner], who=who)
        effects.apply(take, Effect("bond", who, amount=-1))
        return
    crack(take, who)


def crack(take: Take, who: str, cornered: bool = True) -> None:
    """`cornered` is by a Clue."""
    suspect, manner = take.city.case.suspect(who), take.city.characters[who].manner
    if cornered:
        hiding = "lie" if suspect.hiding == "lie" else "silence"
        take.phrase(f"cornered_{hiding}", [manner], who=who)
    take.tell(suspect.secret.crack)
    notebook.crack(take, who)
    take.then(Cue("errand", (who,)))
    play_stock(take, "cracked", who=who)


@step
def errand(take: Take, who: str) -> None:
    """The times are checked against a record. Before the turn they would mean nothing yet."""
    clue = take.city.case.clue_on("whereabouts", who)
    if clue.id in take.movie.found or any(each.clue == clue.id for each in take.movie.delayed):
        return
    record = take.city.case.suspect(who).secret.record
    if take.movie.act == 1:
        take.phrase("errand_sent_for", who=who, record=record)
        notebook.delay(take, clue)
    else:
        take.phrase("errand_checked", who=who)
        reveal(take, clue, None)
