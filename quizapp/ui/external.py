"""Handing the terminal to the user's own editor."""

import signal
from pathlib import Path
from typing import TYPE_CHECKING

import click
from textual.app import SuspendNotSupported

if TYPE_CHECKING:
    from quizapp.ui.app import QuizApp

SET_EDITOR = "Set EDITOR to the command of your editor."


def edit_externally(app: "QuizApp", path: Path) -> None:
    """Open `path` in $VISUAL or $EDITOR, and return when that ends."""
    try:
        with app.suspend():  # An error that left this block would leave the app suspended.
            failure = _run_editor(path)
    except SuspendNotSupported:
        failure = "This terminal cannot be handed to an editor."
    if failure:
        app.complain(f"{failure} The file is {path}")


def _run_editor(path: Path) -> str:
    """What went wrong, if anything did."""
    # Ctrl+C is meant for the editor, which would inherit SIG_IGN but not a handler.
    previous = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        click.edit(filename=str(path.absolute()))
    except click.ClickException as error:
        return f"{error.message}. {SET_EDITOR}"
    except ValueError as error:
        return f"The editor's command cannot be read: {error}. {SET_EDITOR}"
    finally:
        signal.signal(signal.SIGINT, previous)
    return ""
