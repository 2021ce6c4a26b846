"""The flags that several commands share."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, get_args

from typer import Option

from noirgen.model.errors import OptionError
from noirgen.prep.options import Options, pick_word
from noirgen.rules.movie import EndingRule, Settings

MOST = 10_000
_SHARED = {
    "seed": "Any text or number. The same seed and options give the same story.",
    "era": "The Era. See `noirgen list eras`.  [default: 1940s]",
    "role": 'The lead\'s Role, such as "private eye". See `noirgen list roles`.',
    "name": "The lead's name.",
    "pronouns": "The lead's pronouns: she, he or they.",
    "stance": "What the lead wants: solve, clear, shield, collect or guilty.",
    "roles": "How many Roles, from 3 to 7, or a list with commas.  [default: 5]",
    "crime": "murder, robbery, kidnapping, fraud, arson or blackmail.",
    "when": "Whether the Crime falls before or during the Movie.",
    "game": "The game: noir-world.",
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

Count = Annotated[int, Option(metavar="N", help="How many, each with a seed of its own.")]
Json = Annotated[bool, Option("--json", help="Write JSON Lines.")]
Plain = Annotated[bool, Option("--plain", help="Play line by line.")]
Format = Annotated[
    str | None,
    Option("--format", help="text, md or json.  [default: text on a terminal, otherwise md]"),
]
Ending = Annotated[
    str, Option(help="How it must end: cost, punished, righteous-lose, lead-dies or solved.")
]
Acts = Annotated[str, Option(help="2, or 3 for a third Act that brings nothing new.")]


def with_shared_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer the shared flags in place of a command's first parameter, an `Options`."""

    @wraps(command)
    def gather(**values: Any) -> None:
        command(Options(**{name: values.pop(name) for name in _SHARED}), **values)

    keyword = inspect.Parameter.KEYWORD_ONLY
    shared = [
        inspect.Parameter(name, keyword, default=None, annotation=_text(f"--{name}", text))
        for name, text in _SHARED.items()
    ]
    own = list(inspect.signature(command).parameters.values())[1:]
    every = [*shared, *(each.replace(kind=keyword) for each in own)]
    vars(gather)["__signature__"] = inspect.Signature(every)
    gather.__annotations__ = {each.name: each.annotation for each in every}
    return gather


def _text(flag: str, text: str) -> Any:
    return Annotated[str | None, Option(flag, help=text)]


def checked_count(count: int) -> int:
    if not 1 <= count <= MOST:
        raise OptionError(f"--count: {count} will not do. Give a number from 1 to {MOST}.")
    return count


def read_settings(ending: str, acts: str, dice: str = "program") -> Settings:
    return Settings(
        own_dice=pick_word("--dice", dice, ("program", "own")) == "own",
        acts=pick_word("--acts", acts, (2, 3)),
        ending=pick_word("--ending", ending, get_args(EndingRule)),
    )


def settings_flags(settings: Settings) -> list[str]:
    """Those that change the story, for the command that repeats it."""
    usual = Settings()
    acts = ["--acts", str(settings.acts)] if settings.acts != usual.acts else []
    return acts + (["--ending", settings.ending] if settings.ending != usual.ending else [])
