"""Handing the terminal to the user's own editor."""

from pathlib import Path
from typing import TYPE_CHECKING

import click
from textual.app import SuspendNotSupported

if TYPE_CHECKING:
    from quizapp.ui.app import QuizApp


def edit_externally(app: "QuizApp", path: Path) -> None:
    """Open `path` in $VISUAL or $EDITOR, and return when that ends."""
    failure = None
    try:
        with app.suspend():
            try:  # An error that left the block would leave the app suspended.
                click.edit(filename=str(path))
            except click.ClickException as error:
                failure = f"{error.message}. Set EDITOR to the command of your editor."
    except SuspendNotSupported:
        failure = "This terminal cannot be handed to an editor."
    if failure:
        app.complain(f"{failure} The file is {path}")
