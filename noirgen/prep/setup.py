"""The set-up questions with which a player makes their own Role. Each answer is an option."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import get_args

from noirgen.content.library import library
from noirgen.content.wording import fixed
from noirgen.model.cast import HookKind, described
from noirgen.model.city import City
from noirgen.model.slots import bind_text
from noirgen.prep.options import Options, read_role
from noirgen.prose.names import fill


@dataclass(frozen=True)
class Prompt:
    """`option` is the field of Options that the answer goes in. No answer takes the suggestion."""

    option: str
    asking: str
    menu: tuple[str, ...] = ()
    suggested: str = ""


def prompts(city: City, options: Options) -> Iterator[Prompt]:
    """What has not been settled yet, with what the seed would deal as the suggestion."""
    lead = city.lead
    sheet = read_role(lead.role)

    def said(text: str) -> str:
        return fill(
            bind_text(text.replace("#street#", fixed("some_street")), {"who": lead.id}), city
        )

    def numbers(chosen: list[str], among: list[str]) -> str:
        return ", ".join(str(n) for n, name in enumerate(among, 1) if name in chosen)

    things, actions = ([each.name for each in some] for some in (sheet.belongings, sheet.actions))
    sets = (
        fixed("setup_set", **{k: f"{n:+}" for k, n in zip("bmr", s, strict=True)})
        for s in sheet.motivations
    )
    menus: dict[str, tuple[tuple[str, ...], str]] = {
        "pronouns": ((), lead.pronouns),
        "name": ((), lead.name),
        "stance": (tuple(fixed(f"setup_{each.id}") for each in library().stances), city.stance),
        "motivations": (tuple(sets), str(lead.dealt[0] + 1)),
        "plus": ((), list(lead.motivations)[lead.dealt[1]]),
        "secret": (tuple(said(each.text) for each in sheet.secrets), str(lead.dealt[2] + 1)),
        "goal": (tuple(said(each.text) for each in sheet.goals), str(lead.dealt[3] + 1)),
        "belongings": (
            tuple(map(described, sheet.belongings)),
            numbers([each.name for each in lead.belongings], things),
        ),
        "actions": (
            tuple(f"{each.name}: {said(each.rule)}" for each in sheet.actions),
            numbers([each.name for each in lead.actions], actions),
        ),
        "hooks": (
            tuple(fixed(f"setup_{kind}") for kind in get_args(HookKind)),
            ", ".join(h.kind for h in city.hooks if h.between[0] == lead.id and not h.answer),
        ),
        "location": ((), fixed("setup_none")),
        "fact": ((), fixed("setup_dealt")),
    }
    for option, (menu, suggested) in menus.items():
        if getattr(options, option) is None and (option != "fact" or options.location):
            yield Prompt(
                option, fixed(f"setup_ask_{option}", picks=str(sheet.picks)), menu, suggested
            )


def answered(options: Options, prompt: Prompt, answer: str) -> Options:
    """Stances and Hooks are listed by number, and their flags take names."""
    names = {"stance": [each.id for each in library().stances], "hooks": list(get_args(HookKind))}
    if listed := names.get(prompt.option):
        by_number = {str(n): name for n, name in enumerate(listed, 1)}
        answer = ", ".join(by_number.get(word, word) for word in answer.replace(",", " ").split())
    return replace(options, **{prompt.option: answer})
