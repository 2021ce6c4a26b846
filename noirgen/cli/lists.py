"""What there is, for `noirgen list` and for a shell's completion."""

from collections.abc import Callable, Iterator

import typer

from noirgen.content.library import eras
from noirgen.games import GAMES
from noirgen.model.errors import NoirgenError
from noirgen.model.topics import TOPICS
from noirgen.model.typed import plain
from noirgen.play.home import all_saves
from noirgen.play.saves import read_summary
from noirgen.prep.sources import Sources


def _eras(sources: Sources) -> Iterator[str]:
    return (f"{era.id:<12} {era.blurb}" for era in eras(sources.packs))


def _roles(sources: Sources) -> Iterator[str]:
    return (f"{role.name:<17} {role.blurb}" for role in sources.library(None).roles)


def _saves(sources: Sources) -> Iterator[str]:
    for path in all_saves():
        try:
            save = read_summary(path)
        except NoirgenError as error:
            typer.echo(error, err=True)
            continue
        stage = "finished" if save.over else f"Scene {save.scene}"
        yield plain(f"{save.title}, with {save.lead}, {save.era} ({stage}): {path.stem}")


LISTS: dict[str, Callable[[Sources], Iterator[str]]] = {
    "eras": _eras,
    "roles": _roles,
    "games": lambda _: iter(GAMES),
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
        "game": list(GAMES),
        "avoid": list(TOPICS),
        "format": ["text", "md", "html", "json", "obsidian"],
        "list": list(LISTS),
    }.get(flag, [])
