"""A checkpoint on disk: a file of values, and an index of the objects.

The index is written last, so an interrupted save leaves nothing that passes
for a checkpoint. The files have TensorFlow's names and other contents.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from reference_impl.api.files import local_path
from reference_impl.failures import (
    DataLossError,
    Unsupported,
    from_os_error,
)
from reference_impl.records import elements

FORMAT = 1
INDEX, DATA = ".index", ".data-00000-of-00001"
TENSORFLOWS_ENDING = bytes.fromhex("57fb808b247547db")


class Saved(NamedTuple):
    """One object. The first of a checkpoint's is its root."""

    path: list[str]
    kind: str
    children: dict[str, int]
    value: Any  # A variable's array, an iterator's position, or None.


def write(prefix: str, objects: list[Saved]) -> None:
    arrays = [each.value for each in objects if each.kind == "variable"]
    data = elements.encode(tuple(arrays))
    index = {
        "format": FORMAT,
        "sha256": hashlib.sha256(data).hexdigest(),
        "objects": [
            each._replace(value=None) if each.kind == "variable" else each
            for each in objects
        ],
    }
    write_whole(
        {prefix + DATA: data, prefix + INDEX: json.dumps(index).encode()}
    )


def write_whole(contents: dict[str, bytes]) -> None:
    """Replace no file until all the new ones have been written."""
    for path, data in contents.items():
        with reporting(path):
            Path(local_path(path)).parent.mkdir(parents=True, exist_ok=True)
            Path(f"{path}.tmp").write_bytes(data)
    for path in contents:
        with reporting(path):
            os.replace(f"{path}.tmp", path)


def read(prefix: str) -> list[Saved]:
    if not os.path.exists(prefix + INDEX):
        if os.path.isdir(prefix):
            raise DataLossError(
                f"{prefix} is a folder. Use tf.train.latest_checkpoint."
            )
        if os.path.exists(prefix):
            raise Unsupported("a checkpoint's file in place of its prefix")
    with reporting(prefix):
        text = Path(local_path(prefix + INDEX)).read_bytes()
        if text.endswith(TENSORFLOWS_ENDING):
            raise Unsupported("a checkpoint that TensorFlow wrote")
        data = Path(prefix + DATA).read_bytes()
    try:
        index = json.loads(text)
        if index["format"] != FORMAT:
            raise Unsupported(f"a checkpoint of format {index['format']}")
        if index["sha256"] != hashlib.sha256(data).hexdigest():
            raise ValueError("the values are not those of the index")
        objects = [Saved(*fields) for fields in index["objects"]]
    except (ValueError, KeyError, TypeError) as error:
        raise DataLossError(f"{prefix} is damaged: {error}") from None
    arrays = iter(elements.decode(data))
    return [
        each._replace(value=next(arrays))
        if each.kind == "variable"
        else each
        for each in objects
    ]


@contextmanager
def reporting(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise from_os_error(error, path) from None
