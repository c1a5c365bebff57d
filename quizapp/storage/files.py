"""Files that hold a user's own work."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from quizapp.storage.database import StorageError


def save_text(path: Path, text: str) -> None:
    save_bytes(path, text.encode())


def save_bytes(path: Path, data: bytes, provided: Callable[[], bool] = lambda: True) -> bool:
    """A crash leaves the old data or the new, and never a part of either.

    `provided` is asked after the slow part, at the last moment. If it says no, so does this.
    """
    path = Path(os.path.realpath(path))  # A link stays a link.
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # A new file has no mode to keep.
            shutil.copymode(path, draft)
        if saved := provided():
            draft.replace(path)
        return saved
    except OSError as error:
        raise StorageError(f"{path} could not be saved: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
