"""What happened in one workshop: a log in a folder of its own, beside its results."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from quizapp.locations import user_home
from quizapp.storage.database import Schema, StorageError, connect, explaining_errors

JOURNAL = "room.db"
OWNER = int.from_bytes(b"ROOM")
MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {OWNER}",
        """CREATE TABLE entries (
            position INTEGER PRIMARY KEY,
            at TEXT NOT NULL,          -- ISO 8601, with the local offset from UTC
            kind TEXT NOT NULL,
            value TEXT NOT NULL        -- a JSON object
        )""",
    ),
]
SCHEMA = Schema(OWNER, MIGRATIONS)


class Entry(NamedTuple):
    at: datetime
    kind: str
    value: dict[str, Any]


def workshop_folders(lesson: str) -> list[Path]:
    """Oldest first."""
    return sorted(path.parent for path in (user_home() / "workshops" / lesson).glob(f"*/{JOURNAL}"))


def new_folder(lesson: str, now: datetime) -> Path:
    first = user_home() / "workshops" / lesson / f"{now:%Y-%m-%d-%H%M%S}"
    names = (first.with_name(first.name + f"-{n}" * (n > 1)) for n in count(1))
    return next(folder for folder in names if not folder.exists())


def read_entries(folder: Path) -> Iterator[Entry]:
    """It may be read while it is being written."""
    path = folder / JOURNAL
    with closing(connect(path, SCHEMA)) as connection, explaining_errors(path):
        rows = connection.execute("SELECT at, kind, value FROM entries ORDER BY position")
        for at, kind, value in rows.fetchall():
            yield Entry(datetime.fromisoformat(at), kind, json.loads(value))


class Journal:
    """For the one presenter of a workshop. Its threads must take turns."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._path = folder, folder / JOURNAL
        self.problem = ""  # Why the latest entries are not saved yet.
        self._unsaved: list[tuple[str, str, str]] = []
        with ExitStack() as opened, explaining_errors(self._path):
            self._connection = opened.enter_context(closing(connect(self._path, SCHEMA, True)))
            opened.enter_context(closing(self._claim()))
            # A commit then outlives this process without waiting for the disk, as 300 at once need.
            self._connection.execute("PRAGMA journal_mode = WAL")
            self._connection.execute("PRAGMA synchronous = NORMAL")
            self._connection.execute("PRAGMA busy_timeout = 100")
            self._opened = opened.pop_all()

    def _claim(self) -> sqlite3.Connection:
        """A lock that goes with its process, on every system."""
        lock = sqlite3.connect(self.folder / ".lock", timeout=0, isolation_level=None)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            lock.close()
            remedy = "Go on there, or pass --new and another --port for a second room."
            raise StorageError(f"Another terminal is presenting this lesson. {remedy}") from None
        return lock

    def append(self, entry: Entry) -> None:
        """A full disk must not stop a class, so what cannot be saved waits for the next try."""
        self._unsaved.append((entry.at.isoformat(), entry.kind, json.dumps(entry.value)))
        self._save()

    def _save(self) -> None:
        try:
            with explaining_errors(self._path), self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                statement = "INSERT INTO entries (at, kind, value) VALUES (?, ?, ?)"
                self._connection.executemany(statement, self._unsaved)
        except StorageError as error:
            self.problem = str(error)
        else:
            self.problem, self._unsaved = "", []

    def close(self) -> None:
        if self._unsaved:
            self._save()
        self._opened.close()
