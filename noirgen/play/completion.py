"""What a line that has been begun might go on to say. It offers only what the player has seen."""

from noirgen.content.notes import fixed
from noirgen.play.commands import COMMANDS
from noirgen.play.game import Game


def completions(game: Game, typed: str) -> list[str]:
    """Whole lines: a command, a choice as it is worded, or the line with a name finished."""
    city, known = game.movie.city, game.reel.frames[-1].memory.known
    names = [city.characters[who].short for who in known if who in city.characters]
    head, space, word = typed.rpartition(" ")
    lines = [
        *COMMANDS,
        *fixed("completions").split("|"),
        *(choice.text for choice in game.turn.choices),
        *(head + space + name for name in names if space and word),
    ]
    fitting = (line for line in lines if typed.strip() and line.lower().startswith(typed.lower()))
    return list(dict.fromkeys(typed + line[len(typed) :] for line in fitting if line != typed))
