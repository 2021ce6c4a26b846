"""The Era at a glance: spare names, streets, prices and slang."""

from noirgen.content.notes import fixed
from noirgen.export.page import Block, Section, columns
from noirgen.model.city import City
from noirgen.model.slots import literal


def almanac(city: City) -> Section:
    book = city.almanac
    blocks = (
        Block("item", literal(", ".join(book.spare_names) + "."), fixed("gm_spare_names")),
        Block("item", ", ".join(book.streets) + ".", fixed("gm_streets")),
        Block("item", f'"{city.ramblings.splitlines()[0]}"', fixed("gm_overheard")),
        columns("gm_price_columns"),
        *(Block("row", cells=pair) for pair in book.prices),
        columns("gm_slang_columns"),
        *(Block("row", cells=pair) for pair in book.slang),
    )
    return Section("almanac", fixed("gm_almanac", season=city.season, year=str(city.year)), blocks)
