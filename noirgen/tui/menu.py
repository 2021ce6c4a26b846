"""A list to pick from, with the arrows or the mouse."""

from collections.abc import Iterable

from rich.console import RenderableType
from textual.containers import VerticalGroup
from textual.message import Message
from textual.widgets import Static


class Item(Static):
    def __init__(self, number: int, shown: RenderableType) -> None:
        super().__init__(shown)
        self.number = number

    def on_click(self) -> None:
        self.post_message(Menu.Picked(self.number))


class Menu(VerticalGroup):
    """Items are numbered from 1. `lit` is 0 until one is lit."""

    lit = 0

    class Picked(Message):
        def __init__(self, number: int) -> None:
            super().__init__()
            self.number = number

    async def offer(
        self, items: Iterable[RenderableType], above: Iterable[RenderableType] = (), lit: int = 0
    ) -> None:
        async with self.batch():
            await self.remove_children()
            await self.mount(*map(Static, above), *(Item(n, i) for n, i in enumerate(items, 1)))
        self.lit = lit
        if lit:
            self.call_after_refresh(self.light, 0)

    def light(self, step: int) -> None:
        items = list(self.query(Item))
        if items:
            self.lit = (self.lit - 1 + step if self.lit else min(step, 0)) % len(items) + 1
            for item in items:
                item.set_class(item.number == self.lit, "lit")
            items[self.lit - 1].scroll_visible(animate=False, immediate=True)
