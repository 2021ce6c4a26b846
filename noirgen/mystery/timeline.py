"""Where everyone really was, in order."""

from noirgen.content.sheets import Ending
from noirgen.content.wording import Wording, fixed
from noirgen.model.case import Claim, Moment, Suspect
from noirgen.model.slots import Parts, bind_text, slots_in
from noirgen.mystery.night import NIGHTFALL, SMALL_HOURS, Night, clock_time


def write_timeline(
    night: Night,
    errands: list[tuple[Suspect, Claim]],
    deed: Moment,
    ending: Ending,
    parts: Parts,
    words: Wording,
) -> tuple[Moment, ...]:
    minutes = {
        "earlier": 0,
        "apparent": night.false_hour,
        "deed": night.hour,
        "later": SMALL_HOURS + 60,
    }
    suspects = [suspect.id for suspect, _ in errands]
    moments = [deed]
    for step in ending.steps:
        minute, text = minutes[step.at], bind_text(step.text, parts)
        dated = step.at in ("earlier", "later")
        time = fixed(f"time_{step.at}") if dated else clock_time(minute)
        who = tuple(each for each in slots_in(text) if each in suspects)
        moments.append(Moment(minute=minute, time=time, location=None, who=who, text=text))
    for suspect, errand in errands:
        own = {"who": suspect.id, "haunt": suspect.secret.haunt, "end": clock_time(errand.end)}
        for minute, key in ((NIGHTFALL, "timeline_evening"), (errand.start, "timeline_errand")):
            text, time = words.phrase(key, own), clock_time(minute)
            moments.append(
                Moment(minute=minute, time=time, location=None, who=(suspect.id,), text=text)
            )
    return tuple(sorted(moments, key=lambda moment: moment.minute))
