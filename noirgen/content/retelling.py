"""Fits the shared passages to an Era, line by line.

Each line of a retelling reads `how the passage opens... => the passage as it is retold`. A short
passage is quoted whole, with no dots. With nothing after the arrow, it is left out of its pool.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

ARROW, MORE = " =>", "..."
# No opening is quoted more briefly than this, so these characters can index them.
OPENING = 16
# The keys whose values are the game's own terms.
TERMS = {
    "id", "aliases", "tags", "needs", "not_with", "not_a", "not_b", "not_for", "purse",
    "crime", "scheme", "kind", "hook", "sort",
    "action", "where", "shape", "stakes", "threat", "price", "cue", "roll", "trigger", "on", "edge",
    "place", "manners", "temperament", "tie", "true_hour", "at", "victim_is", "foe",
}  # fmt: skip


class Retelling:
    """For one file. Where two layers retell a passage, the later one stands."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._whole: dict[str, str] = {}
        self._opening: dict[str, dict[str, str]] = defaultdict(dict)
        # The passages that each line has been found to retell. There should be just one.
        self.found: dict[str, set[str]] = {}
        for line in lines:
            key, _, retold = line.partition(ARROW)
            self.found[key] = set()
            table = self._opening[key[:OPENING]] if key.endswith(MORE) else self._whole
            table.pop(key, None)
            table[key] = retold.strip()

    def of(self, data: Any) -> Any:
        """A file's data, as tomllib gives it, retold."""
        return {section: self._retold(value) for section, value in data.items()}

    def _retold(self, thing: Any) -> Any:
        if isinstance(thing, str):
            if "\n" not in thing:
                return self._line(thing)
            return "\n".join(filter(None, map(self._line, thing.splitlines())))
        if isinstance(thing, list):
            return [self._retold(each) for each in thing]
        if isinstance(thing, dict):
            return {
                key: value if key in TERMS and not isinstance(value, dict) else self._retold(value)
                for key, value in thing.items()
            }
        return thing

    def _line(self, line: str) -> str:
        if line in self._whole:
            self.found[line].add(line)
            return self._whole[line]
        retold, opening = line, line[:OPENING]
        if opening not in self._opening:
            return line
        for key, text in self._opening[opening].items():
            if line.startswith(key.removesuffix(MORE)):
                self.found[key].add(line)
                retold = text
        return retold
