"""Introduces each character once: full name, trade, one detail, and their Hook with the lead."""

import re
from collections.abc import Iterator

from noirgen.content.wording import Wording
from noirgen.model.city import City
from noirgen.model.slots import named, slots_in
from noirgen.rules.events import Voice

NAMED, PLACED, SEEN = 1, 2, 3


def _walks_on(who: str, passage: str) -> bool:
    """They open a sentence of the narration, or speak. Anyone else is only spoken of."""
    narration, name = re.sub(r'"[^"]*"', ".", passage), rf"\{{{who}(\.full|\.they)?\}}"
    speaks = re.search(rf"{name} (said|asked)|said {name}", passage)
    return bool(speaks or re.search(rf"(^|\. ){name} (?!had (left|sent|written))", narration))


class Introductions:
    def __init__(self, city: City, known: dict[str, int], words: Wording) -> None:
        self._city, self._words = city, words
        self.known = dict(known)

    def weave(self, paragraphs: list[str], voice: Voice) -> Iterator[str]:
        """An introduction never cuts into a passage. It goes before or after."""
        passage = " ".join(paragraphs)
        newcomers = list(filter(self._is_new, slots_in(passage)))
        if voice == "lead":
            for who in newcomers:
                yield from self._ahead(who, _walks_on(who, passage))
        paragraphs = [self._named(paragraph) for paragraph in paragraphs]
        if voice == "entrance" and newcomers:
            paragraphs[0] += " " + _following(paragraphs[0], self._look(newcomers[0]), self._city)
        yield from paragraphs
        if voice in ("entrance", "roll_call"):
            yield from filter(None, map(self._hook, newcomers))

    def _ahead(self, who: str, walks_on: bool) -> Iterator[str]:
        hook = self._city.hook_with(who)
        untold = hook and f"hook {hook.between}" not in self.known
        # Someone whom the reader can already place waits for their entrance to be described.
        stranger = walks_on and self.known.get(who, 0) < PLACED
        if who != self._city.crime.victim and (stranger or untold):
            tags = {"known"} if who in self.known else set()
            lead_in = self._named(self._words.phrase("comes_in_here", {"who": who}, tags))
            look = _following(lead_in, self._look(who), self._city)
            yield " ".join(filter(None, (lead_in, look, self._hook(who))))

    def _is_new(self, who: str) -> bool:
        other = who in self._city.characters and named(who) and who != self._city.lead.id
        return other and self.known.get(who, 0) < SEEN

    def _named(self, paragraph: str) -> str:
        """The first mention gets the full name and, where the sentence allows, the trade."""
        for who in filter(self._is_new, slots_in(paragraph)):
            level = self.known.get(who, 0)
            if who == self._city.crime.victim:
                self.known[who] = SEEN
            elif re.search(rf"\{{{who}\.(trade|job)\}}", paragraph):
                self.known[who] = PLACED
            first = re.search(rf"\{{{who}(\.full)?\}}", paragraph)
            if not first:
                continue
            before, after = paragraph[: first.start()], paragraph[first.end() :]
            name = first[0] if level else f"{{{who}.full}}"
            room = not before.count('"') % 2 and re.match(r" (?!and )[a-z]|\.|, wh", after)
            if self.known.get(who, 0) < PLACED and room:
                name = f"{{{who}.full}}, {{{who}.trade}}{',' if after[0] == ' ' else ''}"
                self.known[who] = PLACED
            self.known.setdefault(who, NAMED)
            paragraph = before + name + after
        return paragraph

    def _look(self, who: str) -> str:
        look = self._named(self._city.characters[who].look)
        if self.known.get(who, 0) < PLACED and look:
            look += " " + self._words.phrase("trade", {"who": who})
        self.known[who] = SEEN
        return look

    def _hook(self, who: str) -> str:
        hook = self._city.hook_with(who)
        if not hook or not hook.side or f"hook {hook.between}" in self.known:
            return ""
        self.known[f"hook {hook.between}"] = SEEN
        return self._named(self._words.say(hook.side.told))


def _following(paragraph: str, look: str, city: City) -> str:
    """Go on with a pronoun where only one person could be meant."""
    people = [who for who in slots_in(paragraph) if who in city.characters]
    if len(people) != 1 or city.characters[people[0]].pronouns == "they":
        return look
    who = people[0]
    look = re.sub(rf"^\{{{who}\}}(?= )", f"{{{who}.they}}", look)
    return look.replace(f"{{{who}}}'s", f"{{{who}.their}}", 1)
