"""Writes the two texts of a cold reading: what the players have heard, and the GM's dossier.

python benchmarks/cold_gm.py SEED ERA FOLDER

The readers' briefs are in readers/.
"""

import re
import sys
from pathlib import Path

from noirgen import Options, generate_city
from noirgen.export.dossier import Edition, colophon, dossier
from noirgen.export.markdown import markdown
from noirgen.export.page import flattened
from noirgen.model.city import City

_READ_ALOUD = r"> \*\*(?:The scene|The evening before|A Flashback|In the first Scene).*"
_SAID_BY_SUSPECTS = r"- \*\*(?:Asked about|Says\.).*"


def pages(city: City, edition: Edition) -> str:
    return markdown([*flattened(dossier(city, edition)), *colophon(city, edition, "--full")])


def heard(city: City, whole: str) -> str:
    """The players' pages, and what Act One tells them short of the Clues."""
    (suspects,) = re.findall(r"with cause: ([^.]*)\.", whole)
    told = re.findall(rf"(?m)^(?:{_READ_ALOUD}|{_SAID_BY_SUSPECTS})", whole)
    public = pages(city, Edition(players=True)).partition("\n## Rules card")[0]
    return "\n\n".join([public, "## Also heard in Act One", f"The suspects: {suspects}.", *told])


if __name__ == "__main__":
    seed, era, folder = sys.argv[1:]
    city = generate_city(Options(seed=seed, era=era))
    whole = pages(city, Edition())
    for name, text in (("heard", heard(city, whole)), ("dossier", whole)):
        Path(folder, f"{seed}.{name}.md").write_text(text, encoding="utf-8")
