"""Files that hold a user's own work."""

import os
from pathlib import Path

from quizapp.storage.database import StorageError


def save_text(path: Path, text: str) -> None:
    """A crash leaves the old text or the new, and never a part of either."""
    path = path.resolve()  # A link stays a link.
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise StorageError(f"{path} could not be saved: {error.strerror}.") from None
