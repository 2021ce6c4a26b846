"""Reads the flags that shape the play but not the City."""

from typing import get_args

from noirgen.prep.options import pick_word
from noirgen.rules.movie import EndingRule, Settings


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
