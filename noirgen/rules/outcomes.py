"""An Outcome is told, has its effects, and plants what it owes."""

from noirgen.model.beats import Outcome
from noirgen.model.effects import parse_effect
from noirgen.rules import effects, questions
from noirgen.rules.events import Voice
from noirgen.rules.movie import Movie
from noirgen.rules.take import Take


def resolve(take: Take, outcome: Outcome, free: bool = True, voice: Voice = "mention") -> None:
    take.tell(outcome.text, voice=voice)
    # A Clue or a dream goes on from the text, so it comes before the book-keeping.
    for text in sorted(outcome.effects, key=lambda each: not each.startswith("clue")):
        effects.apply(take, parse_effect(text))
    if outcome.later:
        questions.plant(take, outcome.later, free)


def hurts_lead(movie: Movie, outcome: Outcome) -> bool:
    parsed = map(parse_effect, outcome.effects)
    return any((effect.verb, effect.who) == ("harm", movie.lead) for effect in parsed)
