"""Where everyone really was, in order."""

from noirgen.content.notes import fixed
from noirgen.content.sheets import Step
from noirgen.model.case import Claim, Moment, Suspect
from noirgen.model.slots import Parts, bind_text, slots_in
from noirgen.mystery.night import NIGHTFALL, SMALL_HOURS, Night, clock_time


def write_timeline(
    night: Night,
    errands: list[tuple[Suspect, Claim]],
    deed: Moment,
    steps: list[Step],
    parts: Parts,
) -> tuple[Moment, ...]:
    minutes = {
        "earlier": 0,
        "apparent": night.false_hour,
        "deed": night.hour,
        "after": night.hour + 1,
        "before_dawn": SMALL_HOURS + 60,
        "later": SMALL_HOURS + 240,
    }
    suspects = [suspect.id for suspect, _ in errands]
    moments = [deed]
    for step in steps:
        minute, text = minutes[step.at], bind_text(step.text, parts)
        on_the_clock = step.at in ("apparent", "deed")
        time = clock_time(minute) if on_the_clock else fixed(f"time_{step.at}")
        named = tuple(each for each in slots_in(text) if each in suspects)
        moments.append(Moment(minute=minute, time=time, location=None, who=named, text=text))
    everyone = [(NIGHTFALL, tuple(suspects), fixed("timeline_nightfall"))]
    everyone.append((SMALL_HOURS, tuple(suspects), fixed("timeline_small_hours")))
    for suspect, errand in errands:
        who, haunt = suspect.id, suspect.secret.haunt
        everyone.append((errand.start, (who,), fixed("timeline_arrives", who=who, haunt=haunt)))
        everyone.append((errand.end, (who,), fixed("timeline_leaves", who=who)))
    moments += [
        Moment(minute=minute, time=clock_time(minute), location=None, who=who, text=text)
        for minute, who, text in everyone
    ]
    return tuple(sorted(moments, key=lambda moment: moment.minute))
