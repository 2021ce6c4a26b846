"""The dossier as one HTML file that needs no network."""

from functools import cache
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from noirgen.content.notes import fixed, in_its_words
from noirgen.export import handouts
from noirgen.export.dossier import Edition, colophon, dossier, open_table
from noirgen.export.hook_diagram import hook_diagram
from noirgen.export.notes import hook_line
from noirgen.export.page import Block, labelled, said, unlinked
from noirgen.export.streets import has_streets, street_map
from noirgen.model.city import City
from noirgen.prose.names import LINK

_RUNS: dict[str, str] = {"columns": "row", "check": "item"}
# The lines of the rules card that are not about directing.
_PLAYERS_RULES = 6
# The last year in which a handout looks hand-set, and typed.
_STYLES = {"quill": 1850, "typed": 1989}


def _linked(text: str) -> Markup:
    return Markup(LINK.sub(r'<a href="#\1">\2</a>', str(escape(text))))


def _runs(blocks: tuple[Block, ...]) -> list[tuple[str, list[Block]]]:
    """Items that follow each other make one list, and rows one table."""
    tables = [sum(b.kind == "columns" for b in blocks[: at + 1]) for at in range(len(blocks))]
    keyed = zip(blocks, tables, strict=True)
    grouped = groupby(keyed, lambda pair: (_RUNS.get(pair[0].kind, str(pair[0].kind)), pair[1]))
    return [(kind, [block for block, _ in run]) for (kind, _), run in grouped]


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("noirgen.export"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"linked": _linked, "runs": _runs}
    return environment


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(fixed=fixed, **values) + "\n"


@in_its_words
def dossier_html(city: City, edition: Edition) -> str:
    hooks = city.hooks if edition.has_truth else open_table.visible_hooks(city, edition.players)
    ring, ties = hook_diagram(hooks)
    papers = [handouts.clipping(city, edition.open)]
    papers += handouts.from_the_clues(city) if edition.has_truth else []
    return render(
        "dossier.html.j2",
        sections=dossier(city, edition),
        colophon=colophon(city, edition, "--format", "html"),
        has_truth=edition.has_truth,
        said=lambda text: said(text, city),
        words=lambda text: unlinked(said(text, city)),
        hook_line=hook_line,
        map=street_map(city) if has_streets(city) else None,
        ring=ring,
        ties=ties,
        clues=city.case.clues if edition.has_truth else (),
        hook_cards=[hook for hook in hooks if all(map(city.role, hook.between))],
        seats=city.seats,
        rules=tuple(labelled("rules_card"))[:_PLAYERS_RULES],
        handouts=papers,
        style=next((style for style, last in _STYLES.items() if city.year <= last), "screen"),
    )
