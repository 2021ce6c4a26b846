"""The flags that several commands share. Nothing slow is imported until a command runs."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Option

_SHARED = {
    "seed": "Any text or number. The same seed and options give the same story.",
    "era": "From the 1770s to the near-future. See `noirgen list eras`.  [default: 1940s]",
    "role": 'The lead\'s Role, such as "private eye". See `noirgen list roles`.',
    "name": "The lead's name.",
    "pronouns": "The lead's pronouns: she, he or they.",
    "stance": "What the lead wants: solve, clear, shield, collect or guilty.",
    "roles": "How many Roles, from 3 to 7, or a list with commas.  [default: 5]",
    "crime": "murder, robbery, kidnapping, fraud, arson or blackmail.",
    "when": "Whether the Crime falls before or during the Movie.",
    "game": "noir-world, nerves-of-steel or coins-hard-edge.  [default: noir-world]",
    "featurette": "For Noir World: narwhal, prom, retro-heroes, star-noir or cthulhu.",
    "seats": 'Two to six players at one keyboard: a number, or "Mook:Lefty:she, Reporter".',
    "avoid": "Topics to keep out, with commas: children, suicide, drugs, torture, animals.",
    "motivations": "The lead's Motivation set, from 1 to 4.",
    "plus": "The Motivation that gets +1: brains, moxie or risk.",
    "secret": "The lead's Secret, from 1 to 3.",
    "goal": "The lead's Goal, from 1 to 3.",
    "belongings": "The lead's Belongings, by number or name, with commas.",
    "actions": "The lead's two Role Actions, by number or name, with a comma.",
    "hooks": 'The kinds of the lead\'s two Hooks, such as "debt, ex".',
    "location": "The name of a Location of your own.",
    "fact": "That Location's Fact.",
}


def completing(flag: str) -> Callable[[str], list[str]]:
    def values(incomplete: str) -> list[str]:
        from noirgen.cli.lists import values_of

        return [each for each in values_of(flag) if each.startswith(incomplete.lower())]

    return values


Packs = Annotated[
    list[str] | None, Option("--pack", metavar="DIR", help="A folder of your own content.")
]
Corpora = Annotated[
    list[str] | None,
    Option("--corpus", metavar="FILE", help="Plain text of your own, for dreams and drunks."),
]
Source = Annotated[str | None, Option("--from", metavar="FILE", help="A stored City.")]
Count = Annotated[int, Option(metavar="N", help="How many, each with a seed of its own.")]
Json = Annotated[bool, Option("--json", help="Write JSON Lines.")]
Plain = Annotated[bool, Option("--plain", help="Play line by line, as for a screen reader.")]
Out = Annotated[
    str | None, Option("--out", metavar="PATH", help="Write here, in the format that it ends in.")
]
SaveTo = Annotated[Path | None, Option("--save", help="Save here, not in the data folder.")]
Force = Annotated[bool, Option("--force", help="Let --out replace what is there.")]
Ending = Annotated[
    str, Option(help="How it must end: cost, punished, righteous-lose, lead-dies or solved.")
]
Acts = Annotated[str, Option(help="2, or 3 for a third Act that brings nothing new.")]


def with_shared_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer the shared flags in place of a command's first parameter, an `Options`."""
    kinds: dict[str, Any] = {name: _text(name, text) for name, text in _SHARED.items()}
    kinds |= {"pack": Packs, "corpus": Corpora}

    @wraps(command)
    def gather(**values: Any) -> None:
        from noirgen.prep.options import Options

        command(Options(**{name: values.pop(name) for name in kinds}), **values)

    keyword = inspect.Parameter.KEYWORD_ONLY
    shared = [inspect.Parameter(k, keyword, default=None, annotation=v) for k, v in kinds.items()]
    own = list(inspect.signature(command).parameters.values())[1:]
    every = [*shared, *(each.replace(kind=keyword) for each in own)]
    vars(gather)["__signature__"] = inspect.Signature(every)
    gather.__annotations__ = {each.name: each.annotation for each in every}
    return gather


def _text(name: str, text: str) -> Any:
    return Annotated[str | None, Option(f"--{name}", help=text, autocompletion=completing(name))]
