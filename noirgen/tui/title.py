"""The title card. Enter starts, and any line of the lead's sheet can be changed first."""

from contextlib import suppress

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from noirgen.content.notes import fixed, notes
from noirgen.export.story import title_card
from noirgen.model.city import City
from noirgen.prep.setup import Prompt, SetUp
from noirgen.tui.asking import Asking
from noirgen.tui.menu import Menu

_LABEL = 13


class TitleCard(Screen[City | None]):
    BINDINGS = [
        ("escape", "dismiss(None)"),
        ("up", "light(-1)"),
        ("down", "light(1)"),
        ("enter", "pick"),
    ]

    def __init__(self, setup: SetUp) -> None:
        super().__init__()
        self._setup = setup

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            yield Static(Text(notes()["screen_logo"]), id="logo")
            yield Static(id="billing")
            yield Menu()
        yield Static(Text(fixed("screen_keys_title")), classes="keys")

    async def on_mount(self) -> None:
        await self._draw()

    async def _draw(self, _: object = None) -> None:
        city = self._setup.city
        billing = Text.assemble((city.title.upper(), "bold red"), "\n", title_card(city))
        self.query_one("#billing", Static).update(billing)
        rows = [Text(fixed("screen_start"), "bold"), *map(_row, self._setup.prompts())]
        await self.query_one(Menu).offer(rows, lit=1)

    def action_light(self, step: int) -> None:
        self.query_one(Menu).light(step)

    def action_pick(self) -> None:
        self.on_menu_picked(Menu.Picked(self.query_one(Menu).lit))

    def on_menu_picked(self, event: Menu.Picked) -> None:
        if event.number > 1:
            prompt = self._setup.prompts()[event.number - 2]
            self.app.push_screen(Asking(self._setup, prompt), self._draw)
        else:
            self.dismiss(self._setup.city)


def _row(prompt: Prompt) -> Text:
    shown = prompt.current
    if prompt.menu and not prompt.values:
        with suppress(ValueError, IndexError):
            picked = [prompt.menu[int(number) - 1] for number in shown.split(",")]
            names = (each.partition(":")[0].partition(" (")[0] for each in picked)
            shown = ", ".join(names) if prompt.picks > 1 else picked[0]
    label = fixed(f"screen_{prompt.option}").ljust(_LABEL)
    return Text.assemble((label, "dim"), shown)
