"""Every other game and Featurette ends properly, saves, resumes, exports, and keeps to itself.

python benchmarks/games.py [MOVIES] [GAME...]
"""

import json
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from invariants import case_faults, slips
from watching import in_parallel, report

from noirgen import Game, Options, city_json, generate_city, load_game, save_game
from noirgen.content.games import games
from noirgen.export.dossier import Edition, dossier
from noirgen.export.journal import journal
from noirgen.export.notes import city_notes
from noirgen.export.page import flattened, unlinked
from noirgen.play.bots import play_out, random_bot
from noirgen.play.view import Turn
from noirgen.prep.sequel import sequel
from noirgen.prep.sources import Sources

KINDS = [*list(games())[1:], "sequel", "table"]
_STREETS = r"(?i)\b(streets?|cabs?|taxis?|sidewalks?|precincts?|streetcars?|downtown)\b"
_NOIR_WORLD = (
    r"\b(Injury|Motivations?|Brains|Moxie|Curtains|Belongings?"
    r"|Role Actions?|Heat \w+ to|(Check|Talk|Fight) It Out|Help Out|Director Actions?)\b|\d \+ \d"
    # A shorthand hook or a fire company may have a capital too.
    r"|\b(?i:a|the|your|their|of|secret) Hooks?\b(?! and Ladder)|^Hooks?(\.|$)"
)
# What must never turn up in each.
FOREIGN = {
    "narwhal": _STREETS,
    "star-noir": _STREETS,
    "nerves-of-steel": _NOIR_WORLD,
    "coins-hard-edge": _NOIR_WORLD,
    "prom": r"(?i)\b(kiss\w*|sex\w*|seduc\w+|lovers?|flirt\w*|naked|is dead)\b",
}


def begin(kind: str, number: int) -> Game:
    """Each takes its Eras in turn. Sequels follow each game in turn, up to a fourth Movie."""
    seed = f"{kind}-{number}"
    if kind == "table":
        return Game(generate_city(Options(seed=seed, seats=2 + number % 5)))
    if kind == "sequel":
        followed = [each.id for each in games().values() if "sequel" not in each.without]
        game = begin(followed[number % len(followed)], number)
        for _ in range(1 + (number % 10 == 0) * 2):
            list(play_out(game, random_bot))
            game = Game(sequel(game.movie, Sources().library_of(game.movie.city)))
        return game
    sheet = games()[kind]
    eras = sheet.eras or ([None] if "era" in sheet.without else ["1940s", "1880s", "today"])
    which = {"featurette" if sheet.featurette else "game": kind}
    fewest, _, most = sheet.roles
    roles = None if "roles" in sheet.without else fewest + number % (most - fewest + 1)
    return Game(
        generate_city(Options(seed=seed, era=eras[number % len(eras)], roles=roles, **which))
    )


def played_with_a_break(game: Game, after: int) -> tuple[Game, list[Turn]]:
    turns = []
    for turn, _ in play_out(game, random_bot):
        turns.append(turn)
        if len(turns) > after:
            break
    with tempfile.TemporaryDirectory() as folder:
        save_game(game, Path(folder, "movie.json"))
        resumed = load_game(Path(folder, "movie.json"))
    assert resumed.reel.frames == game.reel.frames, "it resumed as something else"
    return resumed, [*turns, *(turn for turn, _ in play_out(resumed, random_bot))]


def movie_faults(kind: str, number: int) -> Iterator[str]:
    game, turns = played_with_a_break(begin(kind, number), 5 + number % 30)
    city = game.reel.frames[0].movie.city
    yield from case_faults(city)
    if not turns[-1].ending or sum(question.open for question in turns[-1].questions) > 1:
        yield f"it did not end properly: {turns[-1].questions}"
    json.dumps([city_json(city), *(turn.as_json() for turn in turns)])
    blocks = (
        *flattened(dossier(city, Edition())),
        *city_notes(city),
        *journal(city, game.reel, True),
    )
    texts = [unlinked(f"{b.label} {b.text}").strip() for b in blocks if b.kind != "command"]
    texts += (line.text for turn in turns for line in turn.lines)
    texts += (f"{c.text} ({c.detail})" for turn in turns for c in turn.choices)
    for text in texts:
        yield from slips(text)
        # A title such as Off the Hook has capitals of its own.
        if foreign := re.search(FOREIGN.get(city.game, "$^."), text.removeprefix(city.title)):
            yield f"{foreign[0]!r} does not belong in {text!r}"


def faults(job: tuple[str, int]) -> list[str]:
    return [f"{job[0]} {job[1]}: {fault}" for fault in dict.fromkeys(movie_faults(*job))]


def main(movies: int, kinds: list[str]) -> bool:
    met = []
    for kind in kinds:
        results = in_parallel(faults, [(kind, number) for number in range(movies)])
        print(*[found[0] for found in results if found][:20], sep="\n")
        met.append(report(f"{kind}: of {movies}, with a fault", sum(map(bool, results)), most=0))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 300, sys.argv[2:] or KINDS))
