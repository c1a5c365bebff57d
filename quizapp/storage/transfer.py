"""Progress as one JSON file. Every entry has its own id, so a merge is the union of two logs."""

import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from quizapp.bank.problems import ContentError, Report, quoted, read_limited
from quizapp.storage.database import StorageError
from quizapp.storage.memories import read_memories
from quizapp.storage.store import LOGS, Row, Store
from quizapp.storage.transfer_format import CONTENTS, FORMAT, VALUE_OF_EVENT, Progress

MOST_BYTES = 256 * 2**20
JSON_COLUMNS = ("response", "value")
UNCHANGED = "Nothing was imported."


def exported(store: Store) -> dict[str, Any]:
    with store.transaction(to_write=False):
        logs = {
            log: [
                _entry(log, row)
                for row in store.query(f"SELECT {columns} FROM {log} ORDER BY position")
            ]
            for log, columns in LOGS.items()
        }
    return {"contents": CONTENTS, "format": FORMAT, **logs}


def merge(store: Store, progress: dict[str, Any]) -> dict[str, int]:
    """All of it or none. Returns how many entries of each log were new."""
    with store.transaction():
        added = {log: store.insert(log, (_row(log, e) for e in progress[log])) for log in LOGS}
    read_memories(store)  # Now, so that the next start is quick.
    return added


def read_progress(path: Path) -> dict[str, Any]:
    try:
        data = json.loads(read_limited(Report(path), MOST_BYTES))
    except ContentError as error:
        raise StorageError(f"{path}: {error.problems[0].cause}. {UNCHANGED}") from None
    except (ValueError, RecursionError) as error:
        cause = f"{path} is not JSON, or is cut short ({error})"
        raise StorageError(f"{cause}. Make it with `quizapp progress export`.") from None
    if not isinstance(data, dict) or data.get("contents") != CONTENTS:
        raise StorageError(f"{path} holds no progress. Make it with `quizapp progress export`.")
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        cause = f"{path} is in format {version}, and this quizapp reads format {FORMAT}"
        raise StorageError(f"{cause}. Upgrade quizapp. {UNCHANGED}")
    if fault := _first_fault(data):
        raise StorageError(f"{path} is damaged at {fault}. {UNCHANGED}")
    return data


def _first_fault(data: dict[str, Any]) -> str:
    values: dict[str, TypeAdapter[Any]] = {k: TypeAdapter(t) for k, t in VALUE_OF_EVENT.items()}
    place: list[object] = []
    try:
        for at, event in enumerate(Progress.model_validate(data).events):
            place = ["events", at, "value"]
            if event.kind not in values:
                return f"events.{at}: {quoted(event.kind)} is no kind of event"
            values[event.kind].validate_python(event.value, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        return f"{'.'.join(map(str, [*place, *first['loc']]))[:200]}: {first['msg']}"
    return ""


def _entry(log: str, row: Row) -> dict[str, Any]:
    entry = dict(zip(LOGS[log].split(", "), row, strict=True))
    entry |= {name: json.loads(entry[name]) for name in JSON_COLUMNS if name in entry}
    return entry | ({"correct": bool(entry["correct"])} if log == "answers" else {})


def _row(log: str, entry: dict[str, Any]) -> Row:
    names = LOGS[log].split(", ")
    return tuple(json.dumps(entry[name]) if name in JSON_COLUMNS else entry[name] for name in names)
