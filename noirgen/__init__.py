"""Noir stories with a true, fair case under them. What is exported here is all that is public."""

from noirgen.export.city_json import city_json
from noirgen.model.errors import NoirgenError, OptionError
from noirgen.play.game import Game
from noirgen.play.saves import load_game, save_game
from noirgen.prep.generate import generate_city
from noirgen.prep.options import Options

__all__ = [
    "Game",
    "NoirgenError",
    "OptionError",
    "Options",
    "city_json",
    "generate_city",
    "load_game",
    "save_game",
]
