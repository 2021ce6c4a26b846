"""Reads a user's pack, and checks it whole. A pack is data: nothing in it is ever run."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from noirgen.content import shelves
from noirgen.content.as_typed import read_as_typed
from noirgen.content.checks import faults
from noirgen.content.corpora import read_text
from noirgen.content.folios import SECTIONS, merged
from noirgen.content.library import Pack, eras, library, repertoire
from noirgen.content.lint import Lint
from noirgen.content.names import Names, read_names
from noirgen.content.sheets import EraSheet, Folio
from noirgen.content.wording import SYMBOL
from noirgen.model.errors import NoirgenError, nearest
from noirgen.model.slots import strings
from noirgen.model.typed import folded, plain

MOST_FILES, LARGEST_MB, LARGEST_FILE_MB = 2000, 40, 2
_IGNORED = re.compile(
    r"(?i)\..*|__.*|readme.*|licen[cs]e.*|.*(\.md|\.bak|~)|thumbs\.db|desktop\.ini"
)
# The Director and the chart are written for exactly these.
_CLOSED = ("actions", "crimes", "stances")


@dataclass
class Reading:
    """Some packs as they were read, and all that is wrong with them."""

    packs: tuple[Pack, ...] = ()
    faults: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        whole = merged(f for pack in self.packs for each in pack.folios.values() for f in each)
        counts = {key: len(getattr(whole, key)) for key in (*SECTIONS, "phrases")}
        counts["name lists"] = sum(len(each) for p in self.packs for each in p.names.values())
        return ", ".join(f"{key}: {count}" for key, count in counts.items() if count)


def read_packs(folders: Sequence[str]) -> tuple[Pack, ...]:
    reading = examine(folders, slips=False)
    if reading.faults:
        more = len(reading.faults) - 1
        rest = f" (`noirgen check` lists {more} more.)" if more else ""
        raise NoirgenError(reading.faults[0] + rest)
    return reading.packs


def examine(folders: Sequence[str], slips: bool = True) -> Reading:
    """Each file against the schema, and then, if they all pass, against everything else."""
    reading, folios, names = Reading(), dict[Path, Folio](), dict[Path, Names]()
    paths = {path: root for root in map(_root, folders) for path in _files(root)}
    for path in paths:
        try:
            if re.search(r"(?i)\.toml(\.txt)?$", path.name):
                folios[path] = read_as_typed(str(path), read_text(path, LARGEST_FILE_MB))
            elif "names" in (path.stem.lower(), path.parent.name.lower()):
                names[path] = read_names(str(path), read_text(path, LARGEST_FILE_MB).splitlines())
            else:
                raise NoirgenError(f"{path}: it would not be read. End its name in .toml.")
        except NoirgenError as error:
            reading.faults.append(str(error))
    own = [(path, era) for path, folio in folios.items() for era in folio.eras]
    reading.faults += (f"{p}: eras.{era.id}{fault}" for p, era in own for fault in _era(era, own))
    known = [*eras(), *(era for _, era in own)]
    ids = {folded(name): era.id for era in known for name in (era.id, *era.aliases)} | {"": ""}
    scopes = {path: _scope(path.relative_to(paths[path])) for path in (*folios, *names)}
    for path, scope in scopes.items():
        if folded(scope) not in ids:
            reading.faults.append(f'{path}: no Era "{scope}". {nearest(scope, ids.values())}')
    if reading.faults or not paths:
        return reading
    scopes = {path: ids[folded(scope)] for path, scope in scopes.items()}
    pack = Pack({scope: [] for scope in scopes.values()}, {scope: [] for scope in scopes.values()})
    for path, folio in folios.items():
        pack.folios[scopes[path]].append(folio)
    for path, listed in names.items():
        pack.names[scopes[path]].append(listed)
    if all(folio == Folio() for folio in folios.values()) and not any(names.values()):
        reading.faults.append(f"{folders[0]} has nothing in it. See docs/packs.md.")
    for scope in pack.folios:
        here = {path: folio for path, folio in folios.items() if scopes[path] == scope}
        reading.faults += _checked(here, scope, pack, slips)
    reading.packs = (pack,)
    return reading


def _root(folder: str) -> Path:
    root = Path(folder).expanduser()
    if not folder.strip() or not root.is_dir():
        raise NoirgenError(f'"{plain(folder)}" is not a folder. Name the one that holds the pack.')
    return root


def _files(root: Path) -> list[Path]:
    def walk() -> Iterator[Path]:
        for folder, inner, names in os.walk(root, followlinks=True):
            inner[:] = [name for name in inner if not _IGNORED.fullmatch(name)]
            yield from (Path(folder, n) for n in (*inner, *names) if not _IGNORED.fullmatch(n))

    found = list(islice(walk(), MOST_FILES + 1))
    folders = [path.resolve() for path in (root, *found) if path.is_dir()]
    if len(set(folders)) < len(folders):
        raise NoirgenError(f"{root} has a link that loops back into it. Remove the link.")
    files = sorted(path for path in found if not path.is_dir())
    size = sum(path.stat().st_size for path in files if path.exists())
    if len(found) > MOST_FILES or size > LARGEST_MB * 2**20:
        raise NoirgenError(
            f"{root} has over {MOST_FILES} files or {LARGEST_MB} MB. Name the pack's own folder."
        )
    if not files:
        raise NoirgenError(f"{root} has no .toml files and no names. See docs/packs.md.")
    return files


def _scope(path: Path) -> str:
    """The Era that a file is for: `eras/1920s/bars.toml`, `names/1920s.txt`, or "" for all."""
    folders = [part.lower() for part in path.parts[:-1]]
    if "eras" in folders[:-1]:
        return folders[folders.index("eras") + 1]
    return path.stem if folders[-1:] == ["names"] and path.suffix.lower() == ".txt" else ""


def _era(era: EraSheet, own: list[tuple[Path, EraSheet]]) -> Iterator[str]:
    ours = shelves.shipped_eras()
    others = [*ours.values(), *(each for _, each in own if each is not era)]
    taken = {folded(name) for each in others for name in (each.id, *each.aliases)}
    if taken & {folded(name) for name in (era.id, *era.aliases)} or not folded(era.id):
        yield ".id: that name is taken. Choose another; files in eras/ID/ add to an Era of ours."
    if era.like not in ours:
        yield f".like: name the Era of ours that it borrows from. {nearest(era.like, ours)}"
    if era.retold or era.without:
        yield ": retold and without come from the Era that it is like. Leave them out."


def _checked(folios: dict[Path, Folio], scope: str, pack: Pack, slips: bool) -> Iterator[str]:
    """A file for every Era may refer only to what every Era has."""
    built = library(scope or "1940s", (pack,) if scope else (Pack({"": pack.folios[""]}, {}),))
    ours = repertoire(library(built.stock.era).stock)
    whole = merged([built, Folio(eras=tuple(eras()), beats=ours.beats)])
    whole = replace(whole, phrases=ours.phrases | built.phrases)
    lint = Lint(whole, ours.phrases, slips)
    used = _symbols(pack) if any(folio.phrases for folio in folios.values()) else set()
    counts = {key: Counter(getattr(s, "id", "") for s in getattr(whole, key)) for key in SECTIONS}
    role_names = Counter(
        folded(name) for role in whole.roles for name in {role.name, *role.aliases}
    )
    for path, folio in folios.items():
        found = list(faults(folio, whole, lint))
        for key in SECTIONS:
            for sheet in getattr(folio, key):
                name = getattr(sheet, "id", "")
                if key in _CLOSED:
                    found.append(f"{key}: a pack cannot add these. Take them out.")
                elif name and key != "eras" and counts[key][name] > 1:
                    found.append(f"{key}.{name}.id: that id is taken. Choose another.")
        places = (*folio.locations, *filter(None, (entry.site for entry in folio.entries)))
        if any(each.fixed for each in places) or any(role.part for role in folio.roles):
            found.append("fixed and part belong to the other games. Take them out.")
        taken = (role for role in folio.roles if role_names[folded(role.name)] > 1)
        found += (f"roles.{role.id}.name: that name is taken. Choose another." for role in taken)
        for key in sorted(set(folio.phrases) - set(ours.phrases) - used):
            found.append(f"phrases.{key}: nothing draws on it. {nearest(key, ours.phrases)}")
        yield from (f"{path}: {fault}" for fault in found)


def _symbols(pack: Pack) -> set[str]:
    texts = (text for folios in pack.folios.values() for _, text in strings(tuple(folios)))
    return {symbol for text in texts for symbol in SYMBOL.findall(text)}
