"""A page for one player's eyes. Any key hides it, and it leaves nothing in the story."""

from rich.text import Text
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Static

from noirgen.content.notes import fixed
from noirgen.play.view import Turn


class Aside(Screen[None]):
    def __init__(self, turn: Turn) -> None:
        super().__init__()
        self._turn = turn

    def compose(self) -> ComposeResult:
        for text in (*(line.text for line in self._turn.lines), fixed("note_hide")):
            yield Static(Text(f"\n{text}"))

    def on_key(self) -> None:
        self.dismiss()
