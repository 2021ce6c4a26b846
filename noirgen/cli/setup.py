"""Asks a player at a terminal who they want to be."""

import sys
from contextlib import suppress
from dataclasses import replace

import typer

from noirgen.cli.terminal import Terminal
from noirgen.content.library import library
from noirgen.content.wording import fixed
from noirgen.model.errors import OptionError
from noirgen.prep.generate import generate_city
from noirgen.prep.options import Options
from noirgen.prep.setup import answered, prompts

_ACCEPT_ALL = "!"


def ask(prompt: str) -> str:
    if not sys.stdin.isatty():
        return input().removeprefix("\ufeff")
    # Importing readline is what gives input() line editing and history. Windows has its own.
    with suppress(ImportError):
        import readline  # noqa: F401
    return input(prompt)


def set_up(options: Options, terminal: Terminal) -> Options:
    """Enter takes a suggestion, and one key takes all that are left."""
    terminal.menu(fixed("setup_how"), ())
    listed = options.roles is not None and not str(options.roles).strip().isdecimal()
    if options.role is None and not listed:
        roles = sorted(library().roles, key=lambda role: (not role.mover, role.name))
        by_number = {str(number): role.name for number, role in enumerate(roles, 1)}
        terminal.menu(fixed("setup_ask_role"), [role.name for role in roles], columns=3)
        dealt = generate_city(options).lead.role
        while (answer := ask(f"[{dealt}] > ").strip()) not in ("", _ACCEPT_ALL):
            if _usable(chosen := replace(options, role=by_number.get(answer, answer))):
                options = chosen
                break
        if answer == _ACCEPT_ALL:
            return options
    asked: set[str] = set()
    while prompt := next(
        (p for p in prompts(generate_city(options), options) if p.option not in asked), None
    ):
        asked.add(prompt.option)
        terminal.menu(prompt.asking, prompt.menu)
        while answer := ask(f"[{prompt.suggested}] > ").strip():
            if answer == _ACCEPT_ALL:
                return options
            if _usable(chosen := answered(options, prompt, answer)):
                options = chosen
                break
        # A name that has been accepted must not be dealt again to suit a later answer.
        if not answer and prompt.option in ("name", "pronouns"):
            options = answered(options, prompt, prompt.suggested)
    return options


def _usable(options: Options) -> bool:
    try:
        generate_city(options)
    except OptionError as error:
        typer.echo(str(error).removeprefix("--"))
        return False
    return True
