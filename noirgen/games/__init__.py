"""The rules of each game and Featurette, as what it changes in Noir World's."""

from noirgen.games.coin import Coin
from noirgen.games.in_the_city import Cthulhu, RetroHeroes
from noirgen.games.narwhal import Narwhal
from noirgen.games.nerves import Nerves
from noirgen.games.prom import Prom
from noirgen.games.table import Table
from noirgen.rules.ruleset import RULESETS, TABLE, Ruleset

RULESETS.update(
    {
        "nerves-of-steel": Nerves(),
        "coins-hard-edge": Coin(),
        "narwhal": Narwhal(),
        "prom": Prom(),
        "retro-heroes": RetroHeroes(),
        # All that it changes is data.
        "star-noir": Ruleset(),
        "cthulhu": Cthulhu(),
        TABLE: Table(),
    }
)
