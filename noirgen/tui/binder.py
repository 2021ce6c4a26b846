"""The pages that are a key away: help, notebook, cast, Hooks, map, sheet and questions."""

from collections.abc import Callable, Iterable, Iterator

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from noirgen.content.notes import fixed, fixed_lines
from noirgen.export.streets import has_streets
from noirgen.play import pages
from noirgen.play.game import Game
from noirgen.play.reel import Reel
from noirgen.tui import words
from noirgen.tui.street_plan import street_plan

_PAGES: dict[str, Callable[[Reel], Iterable[str]]] = {
    "help": lambda _: (*fixed_lines("screen_how"), *pages.help_page()),
    "notebook": pages.notebook_page,
    "cast": pages.cast_page,
    "hooks": pages.hooks_page,
    "map": pages.map_page,
    "sheet": lambda reel: (*pages.sheet_page(reel.movie), *pages.look_page(reel.movie)),
    "questions": lambda reel: pages.questions_page(reel.movie),
}
TABS = tuple(_PAGES)


class _Key(Static):
    def __init__(self, number: int, tab: str) -> None:
        label = Text.assemble((f"F{number}", "bold"), " ", fixed(f"screen_{tab}"))
        super().__init__(label, id=f"key-{tab}")
        self._tab = tab

    async def on_click(self) -> None:
        await self.run_action(f"screen.open('{self._tab}')")


class KeyBar(Horizontal):
    def compose(self) -> ComposeResult:
        yield from (_Key(number, tab) for number, tab in enumerate(TABS, 1))


class Binder(Screen[None]):
    BINDINGS = [
        Binding("escape,enter,q", "dismiss"),
        Binding("tab,right", "leaf(1)", priority=True),
        Binding("shift+tab,left", "leaf(-1)", priority=True),
        *(Binding(f"f{n}", f"open('{tab}')") for n, tab in enumerate(TABS, 1)),
    ]

    def __init__(self, game: Game, tab: str) -> None:
        super().__init__()
        self._game, self._tab = game, tab

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(id="page")
        yield KeyBar()

    def on_mount(self) -> None:
        self._draw()

    def action_open(self, tab: str) -> None:
        """A page's own key closes it again."""
        if tab == self._tab:
            self.dismiss()
        else:
            self._tab = tab
            self._draw()

    def action_leaf(self, step: int) -> None:
        self.action_open(TABS[(TABS.index(self._tab) + step) % len(TABS)])

    def _draw(self) -> None:
        frame = self.query_one(VerticalScroll)
        frame.border_title = fixed(f"screen_{self._tab}")
        frame.border_subtitle = fixed("screen_keys_binder")
        frame.scroll_home(animate=False)
        self.query_one("#page", Static).update(Group(*self._rows()))
        for tab in TABS:
            self.query_one(f"#key-{tab}").set_class(tab == self._tab, "lit")

    def _rows(self) -> Iterator[RenderableType]:
        reel = self._game.reel
        if self._tab == "map" and has_streets(reel.movie.city):
            yield street_plan(reel.movie.city, self._game.turn.location)
        for line in reel.say(_PAGES[self._tab](reel)).lines:
            yield words.page(line.text)
            yield from [Text()] * (self._tab not in ("map", "questions"))
