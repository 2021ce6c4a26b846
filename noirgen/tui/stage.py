"""The screen that a Movie is played on."""

from collections.abc import Iterator
from functools import partial

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import Input, Static

from noirgen.content.notes import fixed
from noirgen.export.story import Heading, story, title_card
from noirgen.play import pages
from noirgen.play.completion import completions
from noirgen.play.sitting import Sitting
from noirgen.play.tips import Tips
from noirgen.play.view import Turn
from noirgen.tui import words
from noirgen.tui.aside import Aside
from noirgen.tui.binder import TABS, Binder, KeyBar
from noirgen.tui.command_line import CommandLine
from noirgen.tui.menu import Menu
from noirgen.tui.story import Story

_ALWAYS = {"up", "down", "enter", "space", "tab"}
_ONE_KEY = 9


class Stage(Screen[None]):
    AUTO_FOCUS = "CommandLine"
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (110, "wide")]
    BINDINGS = [
        Binding("pagedown", "page(1)", priority=True),
        Binding("pageup", "page(-1)", priority=True),
        *(Binding(f"f{n}", f"open('{tab}')", priority=True) for n, tab in enumerate(TABS, 1)),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting, self._game, self._tips = sitting, sitting.game, Tips()
        self._story, self._line = Story(), CommandLine(partial(completions, sitting.game))

    def compose(self) -> ComposeResult:
        with Horizontal(id="status"):
            yield Static(id="where")
            yield Static(id="state")
        with Horizontal(id="house"):
            yield self._story
            with VerticalScroll(id="questions", can_focus=False) as side:
                side.border_title = fixed("screen_questions")
                yield Static()
        with Horizontal(id="prompt"):
            yield Static("> ", id="caret")
            yield self._line
            yield Static(id="more")
        yield KeyBar()

    async def on_mount(self) -> None:
        city = self._game.movie.city
        self.watch(self._story, "scroll_y", self._mark_more)
        self.watch(self._story, "virtual_size", self._mark_more)
        await self._show(Text.assemble((city.title.upper(), "bold red"), "\n", title_card(city)))

    def _mark_more(self) -> None:
        def mark() -> None:
            more = Text(fixed("screen_more"), "bold reverse") if self._story.has_more else ""
            self.query_one("#more", Static).update(more)

        self.call_after_refresh(mark)

    async def _show(self, opening: Text) -> None:
        game = self._game
        turn, (where, state) = self._tips.added_to(game.turn), pages.status(game.movie)
        self.query_one("#where", Static).update(Text(where))
        self.query_one("#state", Static).update(Text(state))
        self.query_one("#questions Static", Static).update(Group(*words.questions(turn)))
        # With ten choices, or dice to type, a digit may be only the start of the line.
        at_once = len(turn.choices) <= _ONE_KEY and turn.asking != fixed("asking_dice")
        self._line.shortcuts = _ALWAYS | {choice.key for choice in turn.choices if at_once}
        await self._story.tell([opening, *self._rows(turn)], turn, pages.deed_clues(game.movie))

    def _rows(self, turn: Turn) -> Iterator[RenderableType]:
        for row in story(turn.lines, turn.scenes_begun, self._game.movie.city):
            yield Text()
            yield words.heading(row) if isinstance(row, Heading) else words.line(row)

    async def _send(self, line: str) -> None:
        chosen = next((each.text for each in self._game.turn.choices if each.key == line), line)
        self._sitting.send(line)
        if self._game.quitting:
            self.app.exit()
        elif self._game.turn.private:
            self.app.push_screen(Aside(self._game.turn))
        else:
            await self._show(Text(f"> {chosen}", "bold"))

    async def on_input_submitted(self, event: Input.Submitted) -> None:
        await self._send(event.value.strip())

    async def on_menu_picked(self, event: Menu.Picked) -> None:
        await self._send(str(event.number))

    async def on_command_line_shortcut(self, event: CommandLine.Shortcut) -> None:
        """Enter only turns the page until a choice is lit, so that reading on never picks one."""
        if event.key.isdecimal():
            await self._send(event.key)
        elif event.key == "enter" and self._story.menu.lit:
            await self._send(str(self._story.menu.lit))
        elif event.key in ("up", "down"):
            self._story.light(-1 if event.key == "up" else 1)
        elif event.key == "tab":
            self.action_open("notebook")
        else:
            self.action_page(1)

    def action_page(self, way: int) -> None:
        self._story.turn_page(way)

    def action_open(self, tab: str) -> None:
        self.app.push_screen(Binder(self._game, tab))
