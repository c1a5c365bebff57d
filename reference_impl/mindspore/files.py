"""Finding the files, and reading the Examples in one.

MindSpore checks one checksum in a file, that of the first length, so a
flipped bit becomes a wrong value. We check them all.
"""

import glob
import os
from collections.abc import Iterator
from typing import Any

from google.protobuf.message import DecodeError

from reference_impl.failures import DataLossError
from reference_impl.records.example import Example
from reference_impl.records.streams import open_stream
from reference_impl.records.tfrecord import FOOTER, HEADER, read_records

GZIP_MAGIC = b"\x1f\x8b"


def find_files(patterns: list[str]) -> list[str]:
    """All matches, sorted as strings: `p10` comes before `p2`."""
    if not patterns:
        raise ValueError("`dataset_files` must not be empty")
    paths: list[str] = []
    for pattern in patterns:
        matches = glob.glob(pattern, recursive=True)
        if not (files := [*filter(os.path.isfile, matches)]):
            raise ValueError(f"No file matches the pattern {pattern!r}")
        paths += files
    return sorted(paths)


def records_in(path: str, compression: str) -> Iterator[bytes]:
    try:
        with open(path, "rb") as file:
            if compression == "GZIP" and file.peek()[:2] != GZIP_MAGIC:
                compression = ""  # MindSpore lets a plain file pass.
            stream, end = open_stream(file, path, compression), 0
            for record in read_records(stream):
                yield record
                end += HEADER.size + len(record) + FOOTER.size
            size = getattr(stream, "inflated", file.tell())
    except (DataLossError, OSError) as error:
        raise RuntimeError(f"Cannot read {path}: {error}") from None
    if not size or size > end:
        raise RuntimeError(f"{path} lacks a whole header at byte {end}")


def examples_in(path: str, compression: str) -> Iterator[Any]:
    """The features of each record, by name."""
    for number, record in enumerate(records_in(path, compression)):
        try:
            yield Example.FromString(record).features.feature
        except DecodeError:
            message = f"Record {number} of {path} is not an Example"
            raise RuntimeError(message) from None
