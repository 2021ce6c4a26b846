"""A street map of the City: a jittered grid with some streets taken out."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from noirgen.content.games import games
from noirgen.model.city import City
from noirgen.model.dice import shuffled, stream

Point = tuple[int, int]
Corner = tuple[int, int]
COLUMNS, ROWS = 7, 5
_STEP, _JITTER, _CLOSED = 84, 13, 8
LEFT, TOP = 190, 150


class Mark(NamedTuple):
    corner: Corner
    at: Point
    streets: list[str]


@dataclass(frozen=True)
class StreetMap:
    open: set[tuple[Corner, Corner]]
    blocks: list[list[Point]]
    streets: list[tuple[Point, Point]]
    shore: list[Point]
    piers: list[Point]
    # The name at the end of each street that runs across, and each that runs down to the water.
    across: list[tuple[Point, str]]
    down: list[tuple[Point, str]]
    # Each Location's corner, and the two streets that meet there.
    marks: dict[str, Mark]


def has_streets(city: City) -> bool:
    return not games()[city.game].world


def street_map(city: City) -> StreetMap:
    rng = stream(city.seed, "streets")
    grid: nx.Graph[Corner] = nx.grid_2d_graph(COLUMNS, ROWS)
    at = {
        (x, y): (
            LEFT + x * _STEP + rng.randint(-_JITTER, _JITTER),
            TOP + y * _STEP + rng.randint(-_JITTER, _JITTER),
        )
        for x, y in sorted(grid)
    }
    inner = [edge for edge in sorted(grid.edges) if all(grid.degree(end) == 4 for end in edge)]
    for edge in shuffled(inner, rng)[:_CLOSED]:
        if all(grid.degree(end) == 4 for end in edge):
            grid.remove_edge(*edge)
    names = [*city.almanac.streets, *[""] * (COLUMNS + ROWS)]
    corners = shuffled(sorted(at), rng)
    # As few Locations as can be on the very next corner to another.
    corners.sort(key=lambda corner: sum(corner) % 2)
    shore = [(at[x, ROWS - 1][0], at[x, ROWS - 1][1] + 26) for x in range(COLUMNS)]
    return StreetMap(
        open={(min(edge), max(edge)) for edge in grid.edges},
        blocks=[
            [at[x, y], at[right, y], at[right, below], at[x, below]]
            for x, right in pairwise(range(COLUMNS))
            for y, below in pairwise(range(ROWS))
        ],
        streets=[(at[a], at[b]) for a, b in sorted(grid.edges)],
        shore=shore,
        piers=rng.sample(shore, 4),
        across=[(at[0, y], names[y]) for y in range(ROWS)],
        down=[(at[x, 0], names[ROWS + x]) for x in range(COLUMNS)],
        marks={
            place: Mark((x, y), at[x, y], [name for name in (names[y], names[ROWS + x]) if name])
            for place, (x, y) in zip(city.places, corners, strict=False)
        },
    )
