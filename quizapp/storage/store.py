"""The logs of answers and of steps in exercises, and the settings."""

import json
import os
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from quizapp.locations import user_home
from quizapp.storage.database import connect, explaining_errors
from quizapp.study.answers import Answer
from quizapp.study.progress import LatestResults

if TYPE_CHECKING:
    from quizapp.study.standing import Standings, Step

DATABASE = "progress.db"
STEPS = "exercise_steps (id, taken_at, exercise, step, detail)"


class Store:
    """Any method may raise `StorageError`, whose message is meant for the user."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_home() / DATABASE
        self.unsaved: list[tuple[str, tuple[object, ...]]] = []  # A log, and a row for it.
        self._connection = connect(self.path)

    def record(self, answer: Answer) -> None:
        """Commit `answer`. If that fails it is kept, and the next save tries it again."""
        response = {"picked": answer.picked_texts, "typed": answer.response.typed}
        self._append(
            "answers (id, given_at, bank, question, revision, correct, response, seconds)",
            answer.given_at,
            *answer.card.key,
            answer.correct,
            json.dumps(response),
            answer.seconds,
        )

    def record_step(self, exercise: str, step: "Step", detail: str = "") -> None:
        """Like `record`, for a step in an exercise."""
        self._append(STEPS, datetime.now().astimezone(), exercise, step, detail)

    def _append(self, log: str, when: datetime, *values: object) -> None:
        row = (os.urandom(16).hex(), when.isoformat(timespec="milliseconds"), *values)
        self.unsaved.append((log, row))
        self.save()

    def save(self) -> None:
        while self.unsaved:
            log, row = self.unsaved[0]
            slots = ", ".join("?" * len(row))
            self._execute(f"INSERT INTO {log} VALUES ({slots}) ON CONFLICT (id) DO NOTHING", *row)
            del self.unsaved[0]

    def standings(self) -> "Standings":
        from quizapp.study.standing import standings_after

        saved = self._execute("SELECT exercise, step, detail FROM exercise_steps ORDER BY position")
        return standings_after(saved + [row[2:] for log, row in self.unsaved if log == STEPS])

    def latest_results(self) -> LatestResults:
        rows = self._execute(
            """SELECT bank, question, revision, correct FROM answers WHERE position IN
               (SELECT max(position) FROM answers GROUP BY bank, question, revision)"""
        )
        return {(bank, question, revision): bool(right) for bank, question, revision, right in rows}

    def answer_count(self) -> int:
        return self._execute("SELECT count(*) FROM answers")[0][0]

    def setting(self, name: str) -> str | None:
        rows = self._execute("SELECT value FROM settings WHERE name = ?", name)
        return rows[0][0] if rows else None

    def set_setting(self, name: str, value: str) -> None:
        self._execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)

    def close(self) -> None:
        try:
            self.save()
        finally:
            self._connection.close()

    def _execute(self, statement: str, *values: object) -> list[Any]:
        with explaining_errors(self.path):
            return self._connection.execute(statement, values).fetchall()
