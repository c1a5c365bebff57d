"""Cache on file: the same recording, kept for later processes too.

Elements go to a draft file while a lock file keeps other writers out. The
index is written last, and its presence is the commit. The prefix is the
only key: another pipeline with the same prefix is served the old elements.

The file names are TensorFlow's, but the contents are not. Each element is
one TFRecord, and a cache that TensorFlow wrote is refused.
"""

import os
from collections.abc import Callable
from pathlib import Path

from reference_impl import failures
from reference_impl.kernels.arrays import Array
from reference_impl.pipeline.cache import Recording
from reference_impl.pipeline.map import Map
from reference_impl.pipeline.record_files import RecordFiles
from reference_impl.pipeline.stage import Source, Stage
from reference_impl.records.elements import decode, encode
from reference_impl.records.writer import RecordWriter

INDEX_HEADING = b"reference_impl cache, format 1\n"


class FileCache:
    def __init__(self, prefix: str) -> None:
        self.index = Path(f"{prefix}.index")
        self.data = Path(f"{prefix}.data-00000-of-00001")
        self.draft = Path(f"{prefix}_0.data-00000-of-00001")
        self.lock = Path(f"{prefix}_0.lockfile")

    def open(self, start_upstream: Callable[[], Stage]) -> Stage:
        if not self.index.exists():
            return FileRecording(start_upstream(), FileDraft(self))
        index = self.index.read_bytes()
        if not index.startswith(INDEX_HEADING):
            raise failures.Unsupported(
                f"reading {self.index}, a cache that it did not write"
            )
        if self.data.exists() and index != self.describe_data():
            raise failures.DataLossError(f"{self.data} has changed in size")
        return Map(RecordFiles(Source([str(self.data)])), decode)

    def describe_data(self) -> bytes:
        return INDEX_HEADING + b"%d bytes\n" % self.data.stat().st_size


class FileDraft:
    def __init__(self, cache: FileCache) -> None:
        self.cache = cache
        self.writer: RecordWriter | None = None

    def claim(self) -> RecordWriter:
        """Take the lock, the first time that this is called."""
        if self.writer is None:
            lock = self.cache.lock
            try:
                lock.touch(exist_ok=False)
            except FileExistsError:
                raise failures.AlreadyExistsError(
                    f"Another iterator is writing this cache. If none is "
                    f"running any more, delete {lock}"
                ) from None
            except OSError as error:
                raise failures.from_os_error(error, str(lock)) from None
            self.writer = RecordWriter(str(self.cache.draft))
        return self.writer

    def add(self, element: tuple[Array, ...]) -> None:
        self.claim().write(encode(element))

    def commit(self) -> None:
        self.claim().close()
        os.replace(self.cache.draft, self.cache.data)
        # One rename both publishes the index and releases the lock.
        self.cache.lock.write_bytes(self.cache.describe_data())
        os.replace(self.cache.lock, self.cache.index)

    def discard(self) -> None:
        if self.writer:
            self.writer.close()
            self.cache.draft.unlink(missing_ok=True)
            self.cache.lock.unlink(missing_ok=True)


class FileRecording(Recording):
    """Takes the lock before any work, and commits only at the very end."""

    def __init__(self, upstream: Stage, draft: FileDraft) -> None:
        super().__init__(upstream, draft, length=-1)
        self.claim = draft.claim

    def __next__(self) -> tuple[Array, ...]:
        self.claim()
        return super().__next__()
