"""The set-up questions with which a player makes their own Role. Each answer is an option."""

from dataclasses import dataclass, replace
from typing import Any, get_args

from noirgen.city.roles import MOTIVATIONS
from noirgen.content.library import eras
from noirgen.content.notes import fixed
from noirgen.content.sheets import RoleSheet
from noirgen.model.cast import HookKind, Pronouns, described
from noirgen.model.slots import bind_text
from noirgen.prep.generate import deal_city
from noirgen.prep.options import Options
from noirgen.prep.sources import Sources
from noirgen.prose.names import fill

# These are read against one Role's sheet, and so lapse when the Role or the Era changes.
_OF_THE_SHEET = ("motivations", "secret", "goal", "belongings", "actions")


@dataclass(frozen=True)
class Prompt:
    """`option` is the field of Options that the answer goes in. `current` is how it stands."""

    option: str
    asking: str
    current: str
    menu: tuple[str, ...] = ()
    # What each number on the menu stands for, where the flag takes a name.
    values: tuple[str, ...] = ()
    picks: int = 1


class SetUp:
    def __init__(self, options: Options, sources: Sources) -> None:
        self.options, self._sources = options, sources
        self.city = deal_city(options, sources)

    def answer(self, prompt: Prompt, typed: str) -> None:
        """Raises `OptionError`, and changes nothing, if the answer cannot be used."""
        by_number = {str(n): value for n, value in enumerate(prompt.values, 1)}
        words = typed.replace(",", " ").split()
        if words and all(word in by_number for word in words):
            typed = ", ".join(by_number[word] for word in words)
        changes: dict[str, Any] = {prompt.option: typed}
        if prompt.option in ("era", "role") and typed != prompt.current:
            changes |= dict.fromkeys(_OF_THE_SHEET)
        options = replace(self.options, **changes)
        self.city, self.options = deal_city(options, self._sources), options

    def prompts(self) -> list[Prompt]:
        city, lead = self.city, self.city.lead
        library, every = self._sources.library_of(city), eras(self._sources.packs)
        game = library.game
        every = [era for era in every if era.id in game.eras or not game.eras]
        offered = library.featured.roles if game.own_cast else library.roles
        roles = sorted({r.name: r for r in offered}.values(), key=lambda r: (not r.mover, r.name))
        titles = tuple(library.era.titles.get(role.id, role.name) for role in roles)
        stances, kinds = tuple(each.id for each in library.stances), get_args(HookKind)
        picked = (h.kind for h in city.hooks if h.between[0] == lead.id and not h.answer)
        own = list(picked)[:2]
        where = self.options.location
        sheet = next(each for each in library.roles if each.id == lead.sheet)
        prompts = [
            _prompt(
                "era",
                city.era,
                tuple(f"{era.id}: {era.blurb}" for era in every),
                tuple(era.id for era in every),
            ),
            _prompt(
                "role",
                lead.title,
                tuple(f"{title}: {role.blurb}" for title, role in zip(titles, roles, strict=True)),
                titles,
            ),
            _prompt("pronouns", lead.pronouns, get_args(Pronouns), get_args(Pronouns)),
            _prompt("name", lead.name),
            _prompt("stance", city.stance, tuple(fixed(f"setup_{s}") for s in stances), stances),
            *self._from_the_sheet(sheet),
            _prompt("hooks", ", ".join(own), tuple(fixed(f"setup_{k}") for k in kinds), kinds, 2),
            _prompt("location", where or fixed("setup_none")),
            *([_prompt("fact", self.options.fact or fixed("setup_dealt"))] if where else []),
        ]
        return [each for each in prompts if each.option not in game.without and len(each.menu) != 1]

    def _from_the_sheet(self, sheet: RoleSheet) -> list[Prompt]:
        lead = self.city.lead

        def said(text: str) -> str:
            text = text.replace("#street#", fixed("some_street"))
            return fill(bind_text(text, {"who": lead.id}), self.city)

        def numbers(chosen: tuple[Any, ...], among: tuple[Any, ...]) -> str:
            names = [each.name for each in chosen]
            return ", ".join(str(n) for n, each in enumerate(among, 1) if each.name in names)

        sets = tuple(
            fixed("setup_set", **{k: f"{n:+}" for k, n in zip("bmr", each, strict=True)})
            for each in sheet.motivations
        )
        three, things = MOTIVATIONS, tuple(map(described, sheet.belongings))
        actions = tuple(f"{each.name}: {said(each.rule)}" for each in sheet.actions)
        return [
            _prompt("motivations", str(lead.dealt[0] + 1), sets),
            _prompt("plus", three[lead.dealt[1]], three, three),
            _prompt("secret", str(lead.dealt[2] + 1), tuple(said(s.text) for s in sheet.secrets)),
            _prompt("goal", str(lead.dealt[3] + 1), tuple(said(g.text) for g in sheet.goals)),
            _prompt(
                "belongings", numbers(lead.belongings, sheet.belongings), things, (), sheet.picks
            ),
            _prompt("actions", numbers(lead.actions, sheet.actions), actions, (), 2),
        ]


def _prompt(
    option: str,
    current: str,
    menu: tuple[str, ...] = (),
    values: tuple[str, ...] = (),
    picks: int = 1,
) -> Prompt:
    asking = fixed(f"setup_ask_{option}", picks=str(picks))
    return Prompt(option, asking, current, menu, values, picks)
