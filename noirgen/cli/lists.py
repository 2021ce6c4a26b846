"""What there is, for `noirgen list` and for a shell's completion."""

from collections.abc import Callable, Iterator

import typer

from noirgen.content.games import GameSheet, games
from noirgen.content.library import eras
from noirgen.model.errors import NoirgenError
from noirgen.model.topics import TOPICS
from noirgen.model.typed import plain
from noirgen.play.home import all_saves
from noirgen.play.saves import read_summary
from noirgen.prep.sources import Sources


def _eras(sources: Sources, game: GameSheet) -> Iterator[str]:
    allowed = (era for era in eras(sources.packs) if era.id in game.eras or not game.eras)
    return (f"{era.id:<12} {era.blurb}" for era in allowed if "era" not in game.without)


def _roles(sources: Sources, game: GameSheet) -> Iterator[str]:
    blurbs = {role.name: role.blurb for role in sources.library(None, game.id).roles}
    return (f"{name:<17} {blurb}".rstrip() for name, blurb in blurbs.items())


def _games(featurettes: bool) -> list[GameSheet]:
    return [each for each in games().values() if each.featurette == featurettes]


def _saves(sources: Sources, game: GameSheet) -> Iterator[str]:
    for path in all_saves():
        try:
            save = read_summary(path)
        except NoirgenError as error:
            typer.echo(error, err=True)
            continue
        stage = "finished" if save.over else f"Scene {save.scene}"
        yield plain(f"{save.title}, with {save.lead}, {save.era} ({stage}): {path.stem}")


LISTS: dict[str, Callable[[Sources, GameSheet], Iterator[str]]] = {
    "eras": _eras,
    "roles": _roles,
    "games": lambda *_: (f"{each.id:<16} {each.blurb}" for each in _games(False)),
    "featurettes": lambda *_: (f"{each.id:<13} {each.blurb}" for each in _games(True)),
    "saves": _saves,
}


def values_of(flag: str) -> list[str]:
    if flag == "save":
        return [path.stem for path in all_saves()]
    library = Sources().library(None)
    return {
        "era": [era.id for era in eras()],
        "role": [role.name.lower().replace(" ", "-") for role in library.roles],
        "stance": [stance.id for stance in library.stances],
        "crime": [crime.id for crime in library.crimes],
        "pronouns": ["she", "he", "they"],
        "when": ["before", "during"],
        "game": [each.id for each in _games(False)],
        "featurette": [each.id for each in _games(True)],
        "avoid": list(TOPICS),
        "format": ["text", "md", "html", "json", "obsidian"],
        "list": list(LISTS),
    }.get(flag, [])
