"""What players will ask, and the one answer that holds in this case."""

from noirgen.content.notes import fixed, listed
from noirgen.export.page import Block, Section, answers, labelled
from noirgen.model.city import City
from noirgen.model.slots import Parts, bind_text
from noirgen.mystery.night import clock_time


def answered(asked: str, city: City) -> dict[str, Block]:
    """By question or heading. Where two sheets answer the same one, the later has the last word."""
    return {block.label or block.text: block for block in answers(asked, **_keeper(city))}


def questions(city: City) -> Section:
    own, parts = answered(city.case.asked, city), _parts(city)
    with_the_clock = answered(city.crime.clock.asked, city)
    blocks = (
        *(block for block in own.values() if block.label not in with_the_clock),
        Block("paragraph", fixed("gm_in_any_case")),
        *(
            block
            for block in labelled("gm_answers", **parts)
            if block.label not in own | with_the_clock
        ),
        *labelled("gm_defaults", **parts),
        Block("subheading", fixed("gm_stalled")),
        *labelled("gm_stalls", **parts),
    )
    return Section("asked", fixed("gm_asked"), blocks)


def _keeper(city: City) -> Parts:
    return {"site_keeper": city.places[city.crime.location].host}


def _parts(city: City) -> Parts:
    case = city.case
    has = {who: case.clue_on("means", who).claim.has for who in city.suspects}
    has.setdefault(case.obvious, False)
    breaks = case.clue_on("break", city.suspects[0])
    clears = "clears" if case.obvious in city.suspects else "nothing_clears"
    return {
        "who": case.culprit,
        "topic": bind_text(case.means_topic, {"who": fixed("gm_that_person")}),
        "haves": listed(f"{{{who}}}" for who in has if has[who]),
        "lacks": listed(f"{{{who}}}" for who in has if not has[who]),
        "clearing": fixed("gm_rightly_blamed" if case.obvious == case.culprit else f"gm_{clears}"),
        "hour": clock_time(case.hour),
        "break_teller": breaks.carriers[-1].teller or "",
        "break_number": breaks.id[1:],
        **_keeper(city),
    }
