"""The City's street map, in line-drawing characters."""

from rich.text import Text

from noirgen.export.streets import COLUMNS, ROWS, street_map
from noirgen.model.city import City
from noirgen.prose.names import fill

# By which of the ways up, down, left and right are open, as four bits.
_CORNERS = " ╶╴─╷┌┐┬╵└┘┴│├┤┼"
_BLOCK = 7


def street_plan(city: City, here: str | None) -> Text:
    plan = street_map(city)
    places = {mark.corner: (n, place) for n, (place, mark) in enumerate(plan.marks.items(), 1)}

    def is_open(x: int, y: int, right: int, down: int) -> bool:
        return tuple(sorted([(x, y), (x + right, y + down)])) in plan.open

    text = Text(no_wrap=True, overflow="ellipsis")
    for y in range(ROWS):
        for x in range(COLUMNS):
            ways = [is_open(x, y, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))]
            left, right = ("─" if way else " " for way in (ways[1], ways[0]))
            if (x, y) in places:
                number, place = places[x, y]
                marks = "[]" if place == here else "  "
                label = f"{marks[0]}{number}{marks[1]}"
                text.append(label, "bold reverse red" if place == here else "bold reverse")
            else:
                label = left + _CORNERS[sum(way << bit for bit, way in enumerate(ways))] + right
                text.append(label)
            text.append(right * (_BLOCK - len(label)))
        text.append(f"{fill(plan.across[y][1], city)}\n", "dim")
        down = (" │" if is_open(x, y, 0, 1) else "" for x in range(COLUMNS))
        water = "~" * (_BLOCK * (COLUMNS - 1) + 3)
        row = water if y == ROWS - 1 else "".join(each.ljust(_BLOCK) for each in down)
        text.append(f"{row}\n", "cyan" if y == ROWS - 1 else "")
    return text
