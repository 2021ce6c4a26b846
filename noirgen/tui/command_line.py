"""The line that the player types on, with completion and history."""

from collections.abc import Callable

from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.suggester import Suggester
from textual.widgets import Input

from noirgen.content.notes import fixed


class _Completer(Suggester):
    def __init__(self, complete: Callable[[str], list[str]]) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self._complete = complete

    async def get_suggestion(self, value: str) -> str | None:
        return next(iter(self._complete(value)), None)


class CommandLine(Input):
    """While it is empty, the keys in `shortcuts` are passed on and not typed."""

    BINDINGS = [
        Binding("ctrl+p", "recall(-1)"),
        Binding("ctrl+n", "recall(1)"),
        Binding("ctrl+c", "app.quit"),
        Binding("escape", "wipe"),
    ]

    class Shortcut(Message):
        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def __init__(self, complete: Callable[[str], list[str]]) -> None:
        hint = fixed("screen_prompt")
        super().__init__(
            placeholder=hint, suggester=_Completer(complete), compact=True, select_on_focus=False
        )
        self.cursor_blink = False
        self.shortcuts: set[str] = set()
        self._complete, self._history, self._at = complete, list[str](), 0

    def on_key(self, event: events.Key) -> None:
        if not self.value and event.key in self.shortcuts:
            self.post_message(self.Shortcut(event.key))
        elif event.key in ("up", "down"):
            self.action_recall(-1 if event.key == "up" else 1)
        elif event.key == "tab":
            self._show(next(iter(self._complete(self.value)), self.value))
        elif event.key == "enter":
            self._history += [self.value] if self._history[-1:] != [self.value] else []
            self._at = len(self._history)
            self.post_message(self.Submitted(self, self.value))
            self._show("")
        else:
            return
        event.prevent_default()
        event.stop()

    def action_recall(self, step: int) -> None:
        self._at = max(0, min(len(self._history), self._at + step))
        self._show([*self._history, ""][self._at])

    def action_wipe(self) -> None:
        self._at = len(self._history)
        self._show("")

    def _show(self, line: str) -> None:
        self.value = line
        self.cursor_position = len(line)
