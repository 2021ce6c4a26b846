"""The Crime's clock: the news, the tip, the Scene that settles it, and the ways through."""

from collections.abc import Iterator

from noirgen.content.notes import fixed
from noirgen.export.dossier.answers import answered
from noirgen.export.page import Block, set_at
from noirgen.model.beats import Option
from noirgen.model.city import City
from noirgen.prose.second_person import as_you


def the_clock(city: City) -> Iterator[Block]:
    clock, hideout = city.crime.clock, city.places[city.parts["hideout"]]
    yield Block("subheading", fixed("gm_clock", question=clock.question))
    yield Block("quote", set_at(as_you(clock.set), hideout), fixed("gm_clock_set"))
    yield Block("paragraph", fixed("gm_clock_tip"))
    yield Block("quote", set_at(as_you(clock.tip), hideout))
    yield Block("quote", set_at(as_you(clock.scene.text), hideout), fixed("gm_clock_scene"))
    for option in clock.scene.options:
        label = set_at(f"{option.label}.", hideout)
        yield Block("item", set_at(_outcomes(option), hideout), label)
    yield Block("paragraph", fixed("gm_clock_results", won=clock.won, spoiled=clock.spoiled))
    yield from answered(clock.asked, city).values()


def _outcomes(option: Option) -> str:
    if not option.roll:
        return fixed("gm_clock_bought", told=as_you(option.text))
    told = {tier: as_you(option.on_tier(tier).text) for tier in ("strong", "weak", "miss")}
    return fixed("gm_clock_rolled", action=fixed(f"action_{option.roll}"), **told)
