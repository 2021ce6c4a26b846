"""A guilty lead's climax: the hunter lays down what they really found."""

from noirgen.content.notes import fixed
from noirgen.director.cues import step
from noirgen.director.stances.hunter import case_against
from noirgen.model.beats import BasicAction
from noirgen.model.case import POINTS
from noirgen.model.effects import Effect
from noirgen.rules import effects, notebook, questions, rolls, stage
from noirgen.rules.movie import TOO_HOT, Choice, Cue, Movie
from noirgen.rules.take import Take

_WAYS: dict[str, BasicAction] = {"brazen": "talk", "shift": "talk", "silence": "fight"}


def _points(movie: Movie) -> int:
    return case_against(movie, movie.lead).proved


def _frame_stands(movie: Movie) -> bool:
    return bool(movie.framed) and not case_against(movie, movie.framed or "").cleared


def _bonus(movie: Movie, way: str) -> int:
    against = _points(movie) + movie.marks.count("slip") + (movie.heat >= TOO_HOT)
    return 1 - against + 2 * (way == "shift")


@step
def cornered(take: Take) -> None:
    movie, case, hunter = take.movie, take.city.case, take.city.parts["hunter"]
    stage.last_act(take)
    stage.begin_scene(take, None, take.city.crime.location)
    stage.end_moves(take)
    stage.enter(take, hunter)
    take.phrase("cornered")
    held = case_against(movie, movie.lead)
    for point, kind in POINTS.items():
        if getattr(held, point):
            take.phrase(f"hunter_has_{point}", claim=case.clue_on(kind, movie.lead).text)
        else:
            take.phrase(f"hunter_lacks_{point}")
    points = _points(movie)
    questions.answer(take, "hunter", fixed(f"answer_hunter_{points}"))
    questions.answer(take, "alibi", fixed(f"answer_alibi_{'gone' if held.opportunity else 'held'}"))
    ways = [way for way in _WAYS if way != "shift" or _frame_stands(movie)]
    choices = [
        Choice(
            fixed(f"label_{way}", who=movie.framed or ""),
            _WAYS[way],
            Cue("last_stand", (way,)),
            detail=rolls.odds(movie, _WAYS[way], extra=_bonus(movie, way)),
            rolls=True,
            seeks=(("escape", None),),
        )
        for way in ways
    ]
    own_up = Choice(fixed("label_confess"), "decide", Cue("last_stand", ("confess",)))
    take.offer([*choices, own_up], fixed("asking_proved" if points == 3 else "asking_cornered"))


@step
def last_stand(take: Take, way: str) -> None:
    movie, hunter = take.movie, take.city.parts["hunter"]
    take.then(Cue("reckoning"))
    away = False
    if way in _WAYS:
        tier = rolls.roll_action(take, _WAYS[way], way, inquiry=False, extra=_bonus(movie, way))
        # Against a whole case scraping by is not enough, and one point holds nobody who sits still.
        no_case = _points(movie) < 2 and way != "silence"
        whole = _points(movie) == len(POINTS)
        away = no_case or tier == "strong" or (tier == "weak" and not whole)
    take.phrase(f"{way}_{'works' if away else 'fails'}", who=movie.framed or "")
    if way == "silence":
        hurt = Effect("harm", movie.lead, amount=2)
        effects.apply(take, Effect("kill", hunter) if away else hurt)
    shifted = away and way == "shift"
    fall = fixed("answer_fall_framed", who=movie.framed or "") if shifted else ""
    questions.answer(take, "fall", fall or fixed(f"answer_fall_{'nobody' if away else 'me'}"))
    if shifted or not away:
        notebook.accuse(take, movie.framed or "" if shifted else movie.lead)
    take.mark("got away" if away else "caught")
    take.mark(f"verdict {way if away or way == 'confess' else 'caught'}")
    if _points(movie) == len(POINTS) and not away:
        take.mark("proved")
