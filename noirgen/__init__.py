"""Noir stories with a true, fair case under them. What is exported here is all that is public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from noirgen.export.city_json import city_json, save_city
    from noirgen.model.errors import NoirgenError, OptionError
    from noirgen.play.game import Game
    from noirgen.play.saves import load_game, save_game
    from noirgen.prep.generate import generate_city
    from noirgen.prep.options import Options
    from noirgen.prep.store import load_city

__all__ = [
    "Game",
    "NoirgenError",
    "OptionError",
    "Options",
    "city_json",
    "generate_city",
    "load_city",
    "load_game",
    "save_city",
    "save_game",
]
_HOMES = {
    "Game": "play.game",
    "NoirgenError": "model.errors",
    "OptionError": "model.errors",
    "Options": "prep.options",
    "city_json": "export.city_json",
    "generate_city": "prep.generate",
    "load_city": "prep.store",
    "load_game": "play.saves",
    "save_city": "export.city_json",
    "save_game": "play.saves",
}


def __getattr__(name: str) -> object:
    """Each is imported when it is first used, so that `noirgen --help` waits for none of them."""
    if name not in _HOMES:
        raise AttributeError(f"module 'noirgen' has no attribute {name!r}")
    return getattr(import_module(f"noirgen.{_HOMES[name]}"), name)
