"""The Crime's clock: the tip, the Scene that settles it, and the ways through that Scene."""

from collections.abc import Iterator

from noirgen.content.notes import fixed
from noirgen.export.dossier.answers import answered
from noirgen.export.page import Block
from noirgen.model.beats import Option
from noirgen.model.city import City
from noirgen.model.slots import Parts, bind_text
from noirgen.prose.second_person import as_you


def the_clock(city: City) -> Iterator[Block]:
    clock, hideout = city.crime.clock, city.parts["hideout"]
    parts = {"here": hideout, "extra": city.places[hideout].extra.id}
    yield Block("subheading", fixed("gm_clock", question=clock.question))
    yield Block("paragraph", fixed("gm_clock_tip"))
    yield Block("quote", as_you(clock.tip))
    yield Block("quote", as_you(bind_text(clock.scene.text, parts)), fixed("gm_clock_scene"))
    yield from (_way_through(option, parts) for option in clock.scene.options)
    yield Block("paragraph", fixed("gm_clock_results", won=clock.won, spoiled=clock.spoiled))
    yield from answered(clock.asked, city).values()


def _way_through(option: Option, parts: Parts) -> Block:
    if option.roll:
        told = {tier: as_you(option.on_tier(tier).text) for tier in ("strong", "weak", "miss")}
        text = fixed("gm_clock_rolled", action=fixed(f"action_{option.roll}"), **told)
    else:
        text = fixed("gm_clock_bought", told=as_you(option.text))
    return Block("item", bind_text(text, parts), bind_text(f"{option.label}.", parts))
