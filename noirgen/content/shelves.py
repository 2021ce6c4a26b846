"""The files that ship in `grammars/`, each read once, and only when it is needed."""

from functools import cache
from importlib.resources import files

from noirgen.content.folios import read_folio
from noirgen.content.retelling import Retelling
from noirgen.content.sheets import EraSheet, Folio

# What a City is built from, and what the Director plays from. Every Era shares both.
FOR_PREP = ("cast", "crimes", "hooks", "phrases", "roles", "rules")
FOR_PLAY = ("beats", "phrases", "voices")


@cache
def files_in(*folders: str) -> tuple[str, ...]:
    """Every file under some folders, in an order that is the same on every machine."""
    found: list[str] = []
    for folder in folders:
        for entry in sorted(files("noirgen.grammars").joinpath(folder).iterdir(), key=str):
            name = f"{folder}/{entry.name}"
            found += files_in(name) if entry.is_dir() else [name]
    return tuple(name for name in found if name.endswith(".toml"))


def retelling(name: str, layers: tuple[str, ...]) -> Retelling:
    folder, name = files("noirgen.grammars").joinpath("retellings"), name.replace(".toml", ".txt")
    found = (folder.joinpath(f"{layer}/{name}") for layer in layers)
    texts = (each.read_text(encoding="utf-8") for each in found if each.is_file())
    return Retelling(line for text in texts for line in text.splitlines())


@cache
def shipped(name: str, layers: tuple[str, ...] = ()) -> Folio:
    text = files("noirgen.grammars").joinpath(name).read_text(encoding="utf-8")
    return read_folio(name, text, retelling(name, layers).of if layers else None)


def shipped_eras() -> dict[str, EraSheet]:
    return {era.id: era for era in shipped("eras.toml").eras}


def of_the_game(folders: tuple[str, ...]) -> list[Folio]:
    return [shipped(name) for name in files_in(*folders)]


def shared_by(era: str, folders: tuple[str, ...]) -> list[Folio]:
    return [shipped(name, shipped_eras()[era].retold) for name in files_in(*folders)]


def own_to(era: str) -> list[Folio]:
    return [shipped(name) for name in files_in(f"eras/{era}")]
