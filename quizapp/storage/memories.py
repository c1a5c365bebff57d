"""The memory of each question, kept beside the answer log so that a start need not replay it.

A trigger empties a question's row when its answers change, and the next reading fills it again.
"""

import json
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from quizapp.bank.model import Key
from quizapp.storage.database import StorageError
from quizapp.study.memory import Memory, outcome_of, replay

if TYPE_CHECKING:
    from quizapp.storage.store import Store

OF_KEY = "bank = ? AND question = ? AND revision = ?"


def read_memories(store: "Store") -> dict[Key, Memory]:
    memories, fresh = {}, []
    rows = store.query("SELECT bank, question, revision, changes, state FROM memories")
    for bank, question, revision, changes, state in rows:
        key = bank, question, revision
        if state is None:
            state = json.dumps(_replayed(store, key), default=date.isoformat)
            fresh.append((state, *key, changes))
        if values := json.loads(state):  # None if its only answer was undone.
            outcome, day, due, *rest = values
            memories[key] = Memory(outcome, date.fromisoformat(day), date.fromisoformat(due), *rest)
    if fresh:
        with suppress(StorageError), store.transaction():
            for row in fresh:  # Unless another instance has added an answer meanwhile.
                store.query(f"UPDATE memories SET state = ? WHERE {OF_KEY} AND changes = ?", *row)
    return memories


def rebuild_memories(store: "Store") -> dict[Key, Memory]:
    with store.transaction():
        store.query("DELETE FROM memories")
        store.query(
            """INSERT INTO memories (bank, question, revision)
               SELECT DISTINCT bank, question, revision FROM answers"""
        )
    return read_memories(store)


def _replayed(store: "Store", key: Key) -> Memory | None:
    rows = store.query(
        f"""SELECT correct, confidence, substr(given_at, 1, 10) FROM standing_answers
            WHERE {OF_KEY} ORDER BY julianday(given_at), position""",
        *key,
    )
    return replay((outcome_of(right, mark), date.fromisoformat(day)) for right, mark, day in rows)
