"""TensorBoard's event files: TFRecord files of `Event` messages.

    Event   { 1 wall_time, 2 step, 3 file_version, 5 Summary, 10 source }
    Summary { 1 Value { 1 tag, 8 tensor, 9 metadata } }

The first event gives the format's version, and each later one a point of a
curve. TensorBoard never talks to your program: it only reads these files.
Of TensorFlow's kinds of summary, we write scalars alone.
"""

import itertools
import os
import platform
import struct
import threading
import time

from reference_impl.failures import (
    FailedPreconditionError,
    NotFoundError,
    from_os_error,
)
from reference_impl.records.writer import RecordWriter

_serial_numbers = itertools.count()


def scalar_summary(tag: str, value: float, description: str) -> bytes:
    """A float32 tensor of no dimensions, marked for the scalars page."""
    dtype, shape = _number(1, 1), _nested(2)
    tensor = _nested(8, dtype, shape, _nested(4, struct.pack("<f", value)))
    plugin = _nested(1, _text(1, "scalars"))
    metadata = _nested(9, plugin, _text(3, description))
    return _nested(5, _nested(1, _text(1, tag), tensor, metadata))


class EventFile:
    """Events reach the disk in groups, so a curve may lag behind."""

    def __init__(
        self, folder: str, suffix: str, max_queue: int, max_seconds: float
    ) -> None:
        self.max_queue, self.max_seconds = max_queue, max_seconds
        self.lock = threading.RLock()
        self.closed = False
        now = int(time.time())
        self.records = RecordWriter(_new_path(folder, now, suffix))
        version = _text(3, "brain.Event:2")
        source = _nested(10, _text(1, "tensorflow.core.util.events_writer"))
        self.records.write(_wall_time(now) + version + source)
        self.flush()

    def add(self, step: int, summary: bytes) -> None:
        with self.lock:
            if self.closed:
                raise NotFoundError("The summary writer is closed")
            event = _wall_time(time.time()) + _number(2, step) + summary
            self.records.write(event)
            self.queued += 1
            if self.queued > self.max_queue or time.time() > self.due:
                self.flush()

    def flush(self) -> None:
        with self.lock:
            if not self.closed:
                self.records.flush()
            self.queued: int = 0
            self.due: float = time.time() + self.max_seconds

    def close(self) -> None:
        with self.lock:
            self.closed = True
            self.records.close()


def _new_path(folder: str, now: int, suffix: str) -> str:
    """TensorBoard reads the files that have "tfevents" in their names."""
    try:
        os.makedirs(folder or ".", exist_ok=True)
    except FileExistsError:
        raise FailedPreconditionError(f"{folder} is a file") from None
    except OSError as error:
        raise from_os_error(error, folder) from None
    writer = f"{platform.node()}.{os.getpid()}.{next(_serial_numbers)}"
    dot = "" if suffix.startswith(".") else "."
    name = f"events.out.tfevents.{now}.{writer}{dot}{suffix}"
    return os.path.join(folder, name)


# Protobuf's encoding: a field's number and form, and then its value.
# A zero or an empty string is left out.


def _wall_time(seconds: float) -> bytes:
    return struct.pack("<Bd", 1 << 3 | 1, seconds)


def _number(field: int, value: int) -> bytes:
    return _varint(field << 3) + _varint(value % 2**64) if value else b""


def _text(field: int, text: str) -> bytes:
    return _nested(field, text.encode()) if text else b""


def _nested(field: int, *parts: bytes) -> bytes:
    body = b"".join(parts)
    return _varint(field << 3 | 2) + _varint(len(body)) + body


def _varint(value: int) -> bytes:
    rest, low = divmod(value, 128)
    return bytes([low | 128]) + _varint(rest) if rest else bytes([low])
