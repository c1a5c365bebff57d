"""What a rehearsal saw, kept for when a live run fails."""

import json
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from quizapp.locations import user_home
from quizapp.storage.files import save_text


class Recorded(NamedTuple):
    at: datetime
    backend: str
    text: str


def _path(digest: str) -> Path:
    return user_home() / "recordings" / f"{digest}.json"


def save_recording(digest: str, recorded: Recorded) -> None:
    save_text(_path(digest), json.dumps(recorded._asdict() | {"at": recorded.at.isoformat()}))


def read_recording(digest: str) -> Recorded | None:
    """One that is damaged is as good as none: the next rehearsal makes it again."""
    try:
        match json.loads(_path(digest).read_bytes()):
            case {"at": str(at), "backend": str(backend), "text": str(text)}:
                return Recorded(datetime.fromisoformat(at), backend, text)
    except (OSError, ValueError):
        pass
    return None
