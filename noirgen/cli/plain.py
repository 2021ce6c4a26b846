"""Play line by line: for a pipe, a simple terminal or a screen reader."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import typer

from noirgen.cli.terminal import Terminal
from noirgen.content.notes import fixed
from noirgen.model.errors import OptionError
from noirgen.play.completion import completions
from noirgen.play.parser import LONGEST_LINE
from noirgen.play.sitting import Sitting
from noirgen.play.tips import Tips
from noirgen.prep.setup import Prompt, SetUp

_ACCEPT_ALL = "!"
# The screen, and what has scrolled off it.
_WIPE = "\x1b[H\x1b[2J\x1b[3J"


class Keyboard:
    """On a terminal, Tab completes and the arrows bring back earlier lines."""

    def __init__(self, editing: bool, complete: Callable[[str], list[str]] | None = None) -> None:
        self._session = _session(complete) if editing else None

    def ask(self, prompt: str) -> str:
        if self._session:
            return str(self._session.prompt(prompt))
        typer.echo(prompt if sys.stdin.isatty() else "", nl=False)
        line = rest = sys.stdin.readline(4 * LONGEST_LINE)
        if not line:
            raise EOFError
        # A line that is far too long is refused without being held.
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(4 * LONGEST_LINE)
        return line.removeprefix("\ufeff").rstrip("\n")


def _session(complete: Callable[[str], list[str]] | None) -> Any:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import Completer, Completion
    from prompt_toolkit.document import Document
    from prompt_toolkit.shortcuts import CompleteStyle

    class Lines(Completer):
        def get_completions(self, document: Document, event: object) -> Iterator[Completion]:
            typed = document.text_before_cursor
            return (Completion(line, -len(typed)) for line in (complete(typed) if complete else ()))

    # Completions are printed as lines. A screen reader would not find a menu that pops up.
    return PromptSession(
        completer=Lines(), complete_style=CompleteStyle.READLINE_LIKE, complete_while_typing=False
    )


def _on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def play_plain(sitting: Sitting) -> None:
    game, terminal = sitting.game, Terminal()
    keyboard = Keyboard(_on_a_terminal(), partial(completions, game))
    tips = Tips() if sys.stdin.isatty() else None
    terminal.title_card(game.movie.city)
    while True:
        terminal.lines(tips.added_to(game.turn) if tips else game.turn, game.movie.city)
        if game.quitting or game.turn.over:
            return
        if game.turn.private and _on_a_terminal():
            keyboard.ask(fixed("note_hide"))
            typer.echo(_WIPE, nl=False)
        terminal.choices(game.turn)
        sitting.send(keyboard.ask("> "))


def set_up(setup: SetUp) -> bool:
    """Enter takes a suggestion, and one key takes all that are left. False if the player leaves."""
    terminal, keyboard = Terminal(), Keyboard(_on_a_terminal())
    terminal.menu(fixed("setup_how"), ())
    settled = {key for key, value in vars(setup.options).items() if value is not None}
    if not str(setup.options.roles or 0).strip().isdecimal():
        settled.add("role")
    # Changing either of these would drop what a flag has picked from the sheet.
    if settled & {"motivations", "secret", "goal", "belongings", "actions"}:
        settled |= {"era", "role"}
    try:
        while prompt := next((p for p in setup.prompts() if p.option not in settled), None):
            settled.add(prompt.option)
            terminal.menu(prompt.asking, prompt.menu)
            if _put(prompt, setup, keyboard) == _ACCEPT_ALL:
                break
    except (EOFError, KeyboardInterrupt):
        return False
    return True


def _put(prompt: Prompt, setup: SetUp, keyboard: Keyboard) -> str:
    while (answer := keyboard.ask(f"[{prompt.current}] > ").strip()) not in ("", _ACCEPT_ALL):
        try:
            setup.answer(prompt, answer)
        except OptionError as error:
            typer.echo(str(error).removeprefix("--"))
        else:
            return answer
    # A name that has been accepted must not be dealt again to suit a later answer.
    if not answer and prompt.option in ("name", "pronouns"):
        setup.answer(prompt, prompt.current)
    return answer
