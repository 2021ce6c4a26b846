"""One set-up question: pick from its menu, or type an answer."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Input, Static

from noirgen.content.notes import fixed
from noirgen.model.errors import OptionError
from noirgen.prep.setup import Prompt, SetUp
from noirgen.tui.menu import Menu
from noirgen.tui.words import hanging


class Asking(Screen[None]):
    AUTO_FOCUS = "Input"
    BINDINGS = [("escape", "dismiss"), ("up", "light(-1)"), ("down", "light(1)")]

    def __init__(self, setup: SetUp, prompt: Prompt) -> None:
        super().__init__()
        self._setup, self._prompt = setup, prompt
        self._picked: list[str] = []

    def compose(self) -> ComposeResult:
        prompt = self._prompt
        with Vertical():
            yield Static(Text(prompt.asking, "bold"))
            yield VerticalScroll(Menu(), can_focus=False)
            yield Static(id="remark")
            yield Input(placeholder=prompt.current, compact=True)
        key = "screen_keys_menu" if prompt.menu else "screen_keys_typing"
        yield Static(Text(fixed(key)), classes="keys")

    async def on_mount(self) -> None:
        menu, values = self._prompt.menu, self._prompt.values
        first = self._prompt.current.partition(",")[0]
        lit = values.index(first) + 1 if first in values else int(first) if menu else 0
        items = (hanging(f"{n:>2}", Text(item)) for n, item in enumerate(menu, 1))
        await self.query_one(Menu).offer(items, lit=lit)

    def action_light(self, step: int) -> None:
        self.query_one(Menu).light(step)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip():
            self._answer(event.value)
        elif self._prompt.menu:
            self.on_menu_picked(Menu.Picked(self.query_one(Menu).lit))
        else:
            self.dismiss()

    def on_menu_picked(self, event: Menu.Picked) -> None:
        self._picked.append(str(event.number))
        picked = ", ".join(self._picked)
        if len(self._picked) < self._prompt.picks:
            self._remark(Text(fixed("screen_picked", numbers=picked)))
        else:
            self._answer(picked)

    def _answer(self, typed: str) -> None:
        self._picked = []
        try:
            self._setup.answer(self._prompt, typed)
        except OptionError as error:
            self._remark(Text(str(error).removeprefix("--"), "red"))
        else:
            self.dismiss()

    def _remark(self, text: Text) -> None:
        self.query_one("#remark", Static).update(text)
