"""The cheat sheet, from the logs to its files."""

from functools import partial
from pathlib import Path

from quizapp.storage.files import save_text
from quizapp.storage.history import latest_mistake, read_marks
from quizapp.storage.store import Store
from quizapp.study.cheatsheet.formats import as_html, as_markdown
from quizapp.study.cheatsheet.sheet import Sheet, sheet_for
from quizapp.study.learner import Learner

FORMATS = {".md": as_markdown, ".html": as_html}


def read_sheet(store: Store, learner: Learner) -> Sheet:
    return sheet_for(learner, read_marks(store), partial(latest_mistake, store))


def save_sheet(sheet: Sheet, path: Path) -> None:
    save_text(path, FORMATS[path.suffix.lower()](sheet))
