"""What both the Source pane and its editing screen can do to an edit."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from quizapp.storage.database import StorageError
from quizapp.ui.external import edit_externally
from quizapp.ui.lab.source.entry import Entry
from quizapp.wording import printable

if TYPE_CHECKING:
    from quizapp.ui.app import QuizApp

Change = Callable[["QuizApp", Entry], None]


@contextmanager
def _complaining(app: "QuizApp") -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        app.complain(error)


def open_in_editor(app: "QuizApp", entry: Entry) -> None:
    with _complaining(app):
        entry.make_file()
        edit_externally(app, entry.path)
        entry.load()


def adopt(app: "QuizApp", entry: Entry) -> None:
    with _complaining(app):
        entry.adopt()


def reset(app: "QuizApp", entry: Entry) -> None:
    with _complaining(app):
        backup = entry.reset()
        undo = "Ctrl+Z brings your edit back. " * bool(entry.original)
        app.notify(printable(f"{undo}The backup is {backup}"), markup=False)


def undo_reset(app: "QuizApp", entry: Entry) -> None:
    with _complaining(app):
        entry.undo_reset()
