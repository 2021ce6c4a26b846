"""Introduces each character once: full name, trade, one detail, and their Hook with the lead."""

import re
from collections.abc import Iterator

from noirgen.content.wording import Wording
from noirgen.model.city import City
from noirgen.model.slots import slots_in
from noirgen.rules.events import Voice

NAMED, PLACED, SEEN = 1, 2, 3


def _walks_on(who: str, paragraph: str, passage: str) -> bool:
    """They open a sentence of this paragraph's narration, or are in it and go on to speak."""
    narration, name = re.sub(r'"[^"]*"', ".", paragraph), rf"\{{{who}(\.full|\.they)?\}}"
    speaks = re.search(rf"{name} (said|asked)|said {name}", passage)
    leads = re.search(
        rf"(^|\. ){name} (?!had (left|sent|written|been)|was (in jail|gone))", narration
    )
    return bool(leads or (speaks and who in slots_in(narration)))


class Introductions:
    def __init__(self, city: City, known: dict[str, int], words: Wording) -> None:
        self._city, self._words = city, words
        self.known = dict(known)

    def weave(self, paragraphs: list[str], voice: Voice) -> Iterator[str]:
        """Those who walk on are described at once. Those only spoken of wait for the end."""
        passage = " ".join(paragraphs)
        spoken_of: list[str] = []
        for paragraph in paragraphs:
            entering: list[str] = []
            for who in filter(self._is_new, slots_in(paragraph)):
                (entering if _walks_on(who, paragraph, passage) else spoken_of).append(who)
                paragraph = self._named(who, paragraph)
            if voice != "lead":
                yield paragraph
                continue
            details = [self._detail(who) for who in entering if who != self._city.crime.victim]
            if len(details) == 1 and '"' not in paragraph:
                paragraph += " " + self._following(paragraph, details.pop())
            yield paragraph
            yield from filter(None, [*details, *map(self._hook, entering)])
        if voice == "lead":
            yield from filter(None, map(self._hook, dict.fromkeys(spoken_of)))

    def _is_new(self, who: str) -> bool:
        named = who in self._city.characters and who[0] != "x" and who != self._city.lead.id
        return named and self.known.get(who, 0) < SEEN

    def _named(self, who: str, paragraph: str) -> str:
        level = self.known.get(who, 0)
        first = re.search(rf"\{{{who}(\.full)?\}}", paragraph)
        if re.search(rf"\{{{who}\.(trade|job)\}}", paragraph) or who == self._city.crime.victim:
            self.known[who] = PLACED
        if not first:
            return paragraph
        before, after = paragraph[: first.start()], paragraph[first.end() :]
        name = first[0] if level else f"{{{who}.full}}"
        in_speech = before.count('"') % 2
        if self.known.get(who, 0) < PLACED and not in_speech and re.match(r" [a-z]|\.", after):
            name = f"{{{who}.full}}, {{{who}.trade}}{'' if after[0] == '.' else ','}"
            self.known[who] = PLACED
        self.known.setdefault(who, NAMED)
        return before + name + after

    def _detail(self, who: str) -> str:
        placed = self.known.get(who, 0) >= PLACED
        self.known[who] = SEEN
        look = self._city.characters[who].look
        return look if placed else f"{self._words.phrase('trade', {'who': who})} {look}"

    def _following(self, paragraph: str, detail: str) -> str:
        """Open with a pronoun where only one person could be meant."""
        people = [who for who in slots_in(paragraph) if who in self._city.characters]
        if len(people) > 1 or self._city.characters[people[0]].pronouns == "they":
            return detail
        return re.sub(r"^\{(\w+)\}(?= )", r"{\1.they}", detail).replace(
            f"{{{people[0]}}}'s", f"{{{people[0]}.their}}", 1
        )

    def _hook(self, who: str) -> str:
        hook = self._city.hook_with(who)
        if not hook or not hook.side or f"hook {hook.between}" in self.known:
            return ""
        self.known[f"hook {hook.between}"] = SEEN
        told = self._words.say(hook.side.told)
        for other in filter(self._is_new, slots_in(told)):
            told = self._named(other, told)
        return told
