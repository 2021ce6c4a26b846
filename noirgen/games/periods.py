"""The three days and nights by which Narwhal and The Prom are stamped."""

from noirgen.content.notes import fixed

PERIODS = 6


def stamp(period: int) -> str:
    day, dark = divmod(period, 2)
    return fixed("stamp_night" if dark else "stamp_day", number=str(day + 1))


def light(period: int) -> str:
    """As a tag."""
    return "dark" if period % 2 else "day"
