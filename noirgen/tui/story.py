"""The story in a column, with the choices at its end, where the reader comes to them."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from noirgen.content.notes import fixed
from noirgen.play.view import Turn
from noirgen.tui import words
from noirgen.tui.menu import Menu

# Older turns are in the journal. Laying them all out again would slow every move.
_KEPT = 25


class Story(VerticalScroll, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu(id="choices")

    def compose(self) -> ComposeResult:
        yield self.menu

    async def tell(self, rows: Iterable[RenderableType], turn: Turn, deed: list[str]) -> None:
        """`deed` is what the Clues say of the deed, to have in view while picking one."""
        told = Static(Group(*rows), classes="told")
        picking = any(choice.target in turn.claims for choice in turn.choices)
        asking = [Text(each, "italic") for each in deed if picking and turn.act == 3]
        asking += [Text(turn.asking, "bold")] * bool(turn.asking)
        asking += [Text(fixed("screen_over"), "bold")] * turn.over
        async with self.batch():
            await self.remove_children(list(self.query(".told"))[:-_KEPT])
            await self.mount(told, before=self.menu)
            await self.menu.offer(map(words.choice, turn.choices), asking)
            self.menu.set_class(picking, "picking")
            self.menu.border_title = fixed("screen_pick_a_clue") if picking else None
        self.call_after_refresh(lambda: self.scroll_to(y=told.virtual_region.y, animate=False))

    @property
    def has_more(self) -> bool:
        return self.scroll_y < self.max_scroll_y

    def turn_page(self, way: int) -> None:
        """Two lines stay on the screen, for the eye to pick up from."""
        self.scroll_relative(y=way * (self.size.height - 2), animate=False, immediate=True)

    def light(self, step: int) -> None:
        if not self.menu.lit:
            self.scroll_end(animate=False, immediate=True)
        self.menu.light(step)
