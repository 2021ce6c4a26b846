"""The whole dossier, in the order that a GM needs it; and what a table with no GM may have."""

from dataclasses import dataclass
from typing import Literal

from noirgen.content.notes import in_its_words
from noirgen.export.dossier import characters, checklist, first_page, open_table, running, sheets
from noirgen.export.dossier.almanac import almanac
from noirgen.export.dossier.answers import questions
from noirgen.export.notes import again
from noirgen.export.page import Block, Section, finished
from noirgen.model.city import City


@dataclass(frozen=True)
class Edition:
    """Whom the pages are for: `open` has no truth, and `players` no secret of any kind."""

    open: bool = False
    players: bool = False

    @property
    def has_truth(self) -> bool:
        return not (self.open or self.players)


@in_its_words
def dossier(city: City, edition: Edition) -> list[Section]:
    if edition.has_truth:
        sections = [
            first_page.first_page(city),
            first_page.running_it(city),
            first_page.the_night(city),
            characters.characters(city),
            checklist.locations(city),
            checklist.checklist(city),
            running.own_rules(city),
            running.unchecked(city),
            running.director_actions(city),
            questions(city),
            running.endings(city),
        ]
    else:
        sections = list(open_table.sections(city, edition.open, edition.players))
    sections += [running.rules_card(), almanac(city)]
    secrets: Literal["all", "own", "none"] = "all" if edition.has_truth else "own"
    if city.roles:
        sections.append(sheets.role_sheets(city, "none" if edition.players else secrets))
    return [finished(section, city) for section in sections if section.blocks or section.cards]


def colophon(city: City, edition: Edition, *flags: str) -> tuple[Block, ...]:
    """The seed would give the truth away, so the players do not get the command."""
    return () if edition.players else again("city", city, *["--open"] * edition.open, *flags)
