"""The dossier as a folder of linked notes, with a JSON Canvas for a case board."""

import json
import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from noirgen.content.notes import fixed
from noirgen.export.dossier import Edition, colophon, dossier, open_table
from noirgen.export.markdown import escaped, markdown
from noirgen.export.page import Block, Card, said
from noirgen.model.city import City
from noirgen.prep.files import file_stem
from noirgen.prep.sealing import Json
from noirgen.prose.names import LINK, link_to

_WIDE, _HIGH, _GAP = 340, 190, 70
_COLORS = {"culprit": "1", "victim": "6", "clue": "3"}


class Vault:
    def __init__(self, city: City, edition: Edition) -> None:
        self._city, self._edition = city, edition
        self._sections = dossier(city, edition)
        self._stems: dict[str, str] = {}
        for section in self._sections:
            self._name(section.id, section.title)
            for at, card in enumerate(section.cards):
                own = card.title if card.anchor else fixed("gm_sheet_of") + " " + card.title
                self._name(card.anchor or f"{section.id}{at}", own)

    def _name(self, key: str, title: str) -> None:
        """A link finds a note by its name alone, and some disks ignore letter case."""
        taken, stem = {each.casefold() for each in self._stems.values()}, file_stem(title)
        tries = (stem, *(f"{stem} {n}" for n in range(2, len(taken) + 3)))
        self._stems[key] = next(each for each in tries if each.casefold() not in taken)

    def files(self) -> Iterator[tuple[str, str]]:
        """Each file's path within the folder, and its text."""
        first, *rest = self._sections
        contents = [Block("item", link_to(section.id, section.title)) for section in rest]
        index = [*first.blocks, Block("heading", fixed("gm_contents")), *contents]
        yield self._note(first.id, first.title, [*index, *colophon(self._city, self._edition)])
        for section in rest:
            keys = [card.anchor or f"{section.id}{at}" for at, card in enumerate(section.cards)]
            pairs = list(zip(keys, section.cards, strict=True))
            links = [Block("item", link_to(key, card.title)) for key, card in pairs]
            yield self._note(section.id, section.title, [*section.blocks, *links])
            for key, card in pairs:
                path, text = self._note(key, card.title, _body(card))
                yield f"{self._stems[section.id]}/{path}", text
        yield f"{fixed('gm_board')}.canvas", json.dumps(self._board(), indent=1) + "\n"

    def _note(self, key: str, title: str, blocks: Iterable[Block]) -> tuple[str, str]:
        # JSON is YAML, and quotes whatever a name holds.
        properties = {"title": title, "era": self._city.era, **self._properties(key)}
        head = "".join(f"{k}: {json.dumps(v, ensure_ascii=False)}\n" for k, v in properties.items())
        body = markdown([Block("title", title), *blocks], self._inline)
        return f"{self._stems[key]}.md", f"---\n{head}---\n\n{body}"

    def _properties(self, key: str) -> Json:
        city = self._city
        if who := city.characters.get(key):
            found: Json = {"type": "role" if city.role(key) else "person"}
            found |= {"pronouns": who.pronouns, "age": who.age}
            found |= {"location": f"[[{self._stems[who.base]}]]"} if who.base else {}
            if self._edition.has_truth:
                found |= {"suspect": key in city.suspects, "culprit": key == city.case.culprit}
            return found
        if self._edition.has_truth and key in (clue.id for clue in city.case.clues):
            return {"type": "clue", "kind": city.case.clue(key).claim.kind, "found": False}
        return {"type": "location" if key in city.places else "page"}

    def _inline(self, text: str) -> str:
        """A wikilink cannot hold an escape, so a name that needs one gets a Markdown link."""

        def link(found: re.Match[str]) -> str:
            stem, name = self._stems[found[1]], found[2]
            return f"[{name}]({quote(stem)}.md)" if "\\" in name else f"[[{stem}|{name}]]"

        return LINK.sub(link, escaped(text))

    def _board(self) -> Json:
        """A column each for the Locations and the cast, and each suspect's Clues in their row."""
        city, truth = self._city, self._edition.has_truth
        cast = [each.id for each in (*city.people, *city.roles)]
        cast.sort(key=lambda who: (who != city.crime.victim, truth and who not in city.suspects))
        cells = {place: (0, row) for row, place in enumerate(city.places)}
        cells |= {who: (2, row) for row, who in enumerate(cast)}
        texts = {key: f"{{{key}.full}}, {{{key}.job}}" for key in cast}
        ties = [(who, base, "") for who in cast if (base := city.characters[who].base)]
        hooks = city.hooks if truth else open_table.visible_hooks(city, self._edition.players)
        ties += [
            (hook.between[0], other, hook.kind) for hook in hooks for other in hook.between[1:]
        ]
        for clue in city.case.clues if truth else ():
            about = clue.claim.about or city.crime.victim
            row = cells[about][1]
            column = max(x for x, y in cells.values() if y == row) + 1
            before = next(key for key, cell in cells.items() if cell == (column - 1, row))
            cells[clue.id] = (column, row)
            texts[clue.id] = f"{link_to(clue.id, self._stems[clue.id])}: {clue.text}"
            ties.append((before, clue.id, clue.claim.kind))
        nodes = [self._node(key, cell, texts.get(key, f"{{{key}}}")) for key, cell in cells.items()]
        edges = [
            {"id": f"e{n}", "fromNode": a, "toNode": b, **({"label": label} if label else {})}
            for n, (a, b, label) in enumerate(ties)
        ]
        return {"nodes": nodes, "edges": edges}

    def _node(self, key: str, cell: tuple[int, int], text: str) -> Json:
        city = self._city
        guilty = self._edition.has_truth and key == city.case.culprit
        kind = "culprit" if guilty else "victim" if key == city.crime.victim else ""
        color = _COLORS.get(kind or self._properties(key)["type"])
        return {
            "id": key,
            "type": "text",
            "text": self._inline(said(text, city)),
            "x": cell[0] * (_WIDE + 2 * _GAP),
            "y": cell[1] * (_HIGH + _GAP),
            "width": _WIDE,
            "height": _HIGH,
            **({"color": color} if color else {}),
        }


def _body(card: Card) -> list[Block]:
    return [*[Block("paragraph", card.note)] * bool(card.note), *card.blocks]
