"""`tf.io.gfile`: Python's file functions, with TensorFlow's errors.

These are not ops: they take plain strings and act at once. TensorFlow's
also reach cloud storage, which is their point. Ours refuse such paths.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, Self

from reference_impl.api.files import local_path
from reference_impl.failures import (
    FailedPreconditionError,
    InvalidArgumentError,
    NotFoundError,
    PermissionDeniedError,
    Unsupported,
    from_os_error,
)
from reference_impl.graph.refusing import Refusing
from reference_impl.pipeline.list_files import list_files


@contextmanager
def reporting(path: str) -> Iterator[None]:
    """Raise TensorFlow's error in place of the operating system's."""
    try:
        yield
    except OSError as error:
        raise from_os_error(error, path) from None


def glob(pattern: Any) -> list[str]:
    paths = []
    for each in [pattern] if isinstance(pattern, str) else pattern:
        if not isinstance(each, str | bytes):
            raise TypeError(f"A pattern is a string, not {each!r}")
        with suppress(InvalidArgumentError):  # No match is no error here.
            paths += list_files([local_path(each)])
    return paths


def exists(path: Any) -> bool:
    return os.path.exists(local_path(path))


def isdir(path: Any) -> bool:
    return os.path.isdir(local_path(path))


def listdir(path: Any) -> list[str]:
    if not isdir(path):
        raise NotFoundError(f"Could not find directory {path}")
    with reporting(path):
        return os.listdir(local_path(path))


def makedirs(path: Any) -> None:
    if exists(path) and not isdir(path):
        raise FailedPreconditionError(f"{path} is not a directory")
    with reporting(path):
        os.makedirs(local_path(path) or os.curdir, exist_ok=True)


def remove(path: Any) -> None:
    with reporting(path):
        os.remove(local_path(path))


def rmtree(path: Any) -> None:
    if not isdir(path):
        return remove(path)
    if os.path.islink(path):
        raise Unsupported("tf.io.gfile.rmtree on a symbolic link")
    with reporting(path):
        shutil.rmtree(local_path(path))


class GFile(Refusing):
    """A file that opens at its first use, and again after `close`.

    Text is UTF-8. `read` counts bytes and keeps carriage returns, while
    `readline` drops them all, even in binary mode.
    """

    def __init__(self, name: Any, mode: str = "r") -> None:
        self._file: IO[bytes] | None = None
        self._closed_once = False
        self.name, self.mode = name, mode
        self._access = mode.replace("b", "")
        if self._access in ("r+", "w+", "a+"):
            raise Unsupported(f"a GFile in mode {mode!r}")
        if self._access not in ("r", "w", "a"):
            raise InvalidArgumentError(f"Use mode r, w or a, not {mode!r}")

    def read(self, n: int = -1) -> Any:
        return self._as_mode_says(self._opened("r").read(n))

    def readline(self) -> Any:
        line = self._opened("r").readline()
        return self._as_mode_says(line.replace(b"\r", b""))

    def readlines(self) -> list[Any]:
        return list(self)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        if line := self.readline():
            return line
        raise StopIteration

    def write(self, file_content: Any) -> None:
        file = self._opened("wa")
        if isinstance(file_content, str):
            file_content = file_content.encode()
        if not isinstance(file_content, bytes | bytearray):
            raise TypeError(f"Write str or bytes, not {type(file_content)}")
        file.write(file_content)

    def flush(self) -> None:
        if self._file:
            self._file.flush()

    def close(self) -> None:
        if self._access != "r" and not self._closed_once:
            self._opened("wa")  # Even if nothing was written, make the file.
        file, self._file, self._closed_once = self._file, None, True
        if file:
            file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __del__(self) -> None:
        if self._file:
            self._file.close()

    def _opened(self, allowed: str) -> IO[bytes]:
        if self._access not in allowed:
            raise PermissionDeniedError(f"{self.name} has mode {self.mode}")
        if self._file is None:
            path = local_path(self.name)
            with reporting(path):
                self._file = open(path, f"{self._access}b")  # noqa: SIM115
        return self._file

    def _as_mode_says(self, data: bytes) -> str | bytes:
        return data if "b" in self.mode else data.decode()
