"""Reads a passage for slips: unknown slots, symbols and tags, open quotations, doubled words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import get_args

from noirgen.content.games import games
from noirgen.content.parts import STANDING, shared_words
from noirgen.content.sheets import Folio
from noirgen.content.shelves import shipped_eras
from noirgen.content.wording import SYMBOL, passages
from noirgen.model.cast import Manner
from noirgen.model.era import Season
from noirgen.model.errors import nearest
from noirgen.model.slots import SLOT

LONGEST_PASSAGE = 2000
FORMS = {
    "they", "them", "their", "theirs", "themself", "full", "first", "mr", "man", "spouse",
    "sibling", "parent", "child", "trade", "job",
}  # fmt: skip
TAGS = {
    "act1", "act2", "hurt", "heat", "armed", "crowd", "site", "first_visit", "secret_out", "mortal",
    "suspect_here", "role_here", "witness_here", "victim_dead", "victim_missing", "victim_free",
    "blamed_heard", "blamed_broken", "afloat", "home", "heavy_met",
    "day", "dark", "wet", "flooded", "masked", *get_args(Season),
}  # fmt: skip
# Given by the step that draws from a pool, and so of no use to a beat.
_POOL_TAGS = {
    "again", "known", "mine", "goal", "walked", "gun", "blade", "club", "check", "talk", "fight",
    *get_args(Manner),
}  # fmt: skip
_SLIPS = {
    re.compile(pattern): advice
    for pattern, advice in {
        r"\.they\}'s": "'s cannot agree with they. Write is or has.",
        r"\{(site|here|there|elsewhere|hideout)\}'s": "a place's name may end in 's. Reword.",
        r"\b[Aa]n? \{(?!\w+\.(man|spouse|sibling|parent|child)|night|next_day|deadline)": (
            "a slot brings its own article. Drop a or an."
        ),
        r"(?<![\w'-])(a|(?<![a-z] )A) (?!one|once|eu|ewe|u[bknrst][aeiou]|in\b|and|or\b|is\b)"
        r"([aeiou][a-z]|hour|honest|honor|heir)": "that needs an, not a.",
        r"\b[Aa]n (?!h[oe]|x-)([b-df-hj-np-tv-z][a-z]|one\b)": "that needs a, not an.",
        r"(?i)\b(?!had had|that that)([a-z]+) \1\b(?!')": "a word is doubled. Drop one.",
        r"[“”‘’]": "curly quotation marks. Use straight ones.",
    }.items()
}
_PAIRED = ("prices", "slang")


class Lint:
    """`pools` are those that the game draws from by name, as they ship.

    Without `slips` it finds only what would stop a Movie, and is several times quicker.
    """

    def __init__(
        self, whole: Folio, pools: dict[str, str] | None = None, slips: bool = True
    ) -> None:
        self._slips = slips
        self.whole, self._pools = whole, whole.phrases if pools is None else pools
        kinds = (whole.roles, whole.locations, whole.crimes, whole.stances, whole.troubles)
        self._tags = TAGS | {sheet.id for kind in (*kinds, whole.eras) for sheet in kind}
        self._tags |= set(shipped_eras())
        self._tags |= {part.id for game in games().values() for part in game.parts}
        listed = ("roles", "crimes", "schemes", "entries", "tellings")
        self.ids = {key: [sheet.id for sheet in getattr(whole, key)] for key in listed}
        self.words = shared_words(whole)
        self._loop: list[str] = []
        self._longest: dict[str, int] = {}
        uses = {key: set(SYMBOL.findall(pool)) for key, pool in whole.phrases.items()}
        try:
            for key in TopologicalSorter(uses).static_order():
                self._longest[key] = self._length(whole.phrases.get(key, ""))
        except CycleError as error:
            self._loop = error.args[1]

    def _length(self, pool: str) -> int:
        """Of its longest passage, with every symbol at its longest."""
        lengths = (
            len(line) + sum(self._longest.get(key, 0) for key in SYMBOL.findall(line))
            for line in pool.splitlines()
        )
        return min(max(lengths, default=0), LONGEST_PASSAGE + 1)

    def needs(self, needs: Sequence[str], more: Iterable[str] = ()) -> Iterator[str]:
        known = self._tags.union(more)
        for tag in (need.removeprefix("!") for need in needs):
            if tag not in known:
                yield f'no tag "{tag}". {nearest(tag, sorted(known))}'
        if {"act1", "act2"} <= set(needs) or any(f"!{need}" in needs for need in needs):
            yield "its tags can never all hold. Drop one."

    def pool(self, key: str, pool: str) -> Iterator[str]:
        if key in self._loop:
            yield f"it loops: {' > '.join(self._loop[::-1][:8])}. Take out one #symbol#."
        elif not pool.strip():
            yield "it is empty. Add a line, or drop it."
        elif key in _PAIRED and not all("|" in line for line in pool.strip().splitlines()):
            yield 'each line has two halves. Write them as "a room | two dollars".'
        elif key == "tough":
            yield from nameless(pool)
        named = {part for part, _ in SLOT.findall(self._pools.get(key, ""))}
        told = len(self._pools.get(key, "").strip().partition("\n")[0].split()) > 5
        yield from self.text(pool, named | STANDING | {"here"} if named or told else set())

    def text(self, text: str, parts: set[str]) -> Iterator[str]:
        if self._length(text) > LONGEST_PASSAGE:
            yield f"a passage runs to over {LONGEST_PASSAGE} characters. Shorten it."
            return
        for part, form in SLOT.findall(text):
            if part not in parts:
                yield f'no part "{part}" here. {nearest(part, sorted(parts)) or "Use plain words."}'
            if form and form not in FORMS and not re.fullmatch(r"verb [a-z']+", form):
                yield f'no form "{form}". {nearest(form, sorted(FORMS))}'
        for symbol in SYMBOL.findall(text):
            if symbol not in self.whole.phrases:
                yield f'no phrase "{symbol}". {nearest(symbol, self.whole.phrases)}'
            elif "{" in self.whole.phrases[symbol]:
                yield f'"#{symbol}#" has slots of its own. Use a pool of plain words.'
        if re.search(r"[{}#\[\]\\]", re.sub(r"(?m)^\s*\[.*?\]|#\w+#", "", SLOT.sub("", text))):
            yield "a stray brace, bracket, backslash or #. Remove it."
        for passage in passages(text) if "[" in text else ():
            yield from self.needs(passage.needs, _POOL_TAGS)
            if not passage.text:
                yield "a line has tags and no passage. Add one."
        for pattern, advice in _SLIPS.items() if self._slips else ():
            if slip := pattern.search(text):
                yield f'"{slip[0]}": {advice}'
        if self._slips and any(each.count('"') % 2 for each in re.split(r"\n|//", text)):
            yield "a quotation is left open. Close it in the same paragraph."


def nameless(pool: str) -> Iterator[str]:
    if not all(re.fullmatch(r"[^|]+\|\s*(she|he|they)", each.text) for each in passages(pool)):
        yield 'each line needs its pronoun. Write them as "the night porter | he".'
