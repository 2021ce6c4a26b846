"""The Director works through an agenda of named steps, and stops when the player must choose.

A step that has more to do afterwards puts that on the agenda first, so that whatever it sets off
goes in ahead. Saves hold these names, so a released one is never changed.
"""

from collections.abc import Callable
from typing import TypeVar

from noirgen.rules.take import Take

Step = TypeVar("Step", bound=Callable[..., None])
STEPS: dict[str, Callable[..., None]] = {}


def step(function: Step) -> Step:
    STEPS[function.__name__] = function
    return function


def run(take: Take) -> None:
    while take.movie.agenda and not take.movie.choices:
        cue = take.next_cue()
        STEPS[cue.name](take, *([cue.beat] if cue.beat else []), *cue.args)
