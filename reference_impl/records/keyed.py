"""A file's records with the keys that TF1's readers give them.

A key is the file's name, a colon and a number. What it counts depends on
the format: bytes for TFRecord, lines from 1 for text, and records from 0
where they have a fixed length.
"""

import os
from collections.abc import Callable, Iterator
from itertools import islice

from reference_impl.failures import (
    OutOfRangeError,
    Unsupported,
    from_os_error,
    warn_of_loss,
)
from reference_impl.records.fixed_length import read_fixed_length
from reference_impl.records.lines import read_lines
from reference_impl.records.streams import Stream, open_stream
from reference_impl.records.tfrecord import FOOTER, HEADER, read_records

Numbered = Iterator[tuple[int, bytes]]


def tfrecords(stream: Stream) -> Numbered:
    offset = 0
    for payload in read_records(stream):
        yield offset, payload
        offset += HEADER.size + len(payload) + FOOTER.size


def text_lines(stream: Stream, skip: int) -> Numbered:
    lines = read_lines(stream, keep_inner_returns=True)
    return islice(enumerate(lines, start=1), skip, None)


def fixed_length(
    stream: Stream, size: int, header: int, footer: int, hop: int
) -> Numbered:
    if not stream.holds(header):
        raise OutOfRangeError(f"{stream.path} is shorter than its header")

    def records() -> Iterator[bytes]:
        left = yield from read_fixed_length(
            stream, size, header, footer, hop
        )
        if left and not hop:
            warn_of_loss(f"{stream.path} ends with a part of a record")

    return enumerate(records())


def open_keyed(
    path: str, numbered: Callable[[Stream], Numbered], compression: str = ""
) -> Iterator[tuple[bytes, bytes]]:
    """The file is opened now, and read as its records are asked for."""

    def records() -> Iterator[tuple[bytes, bytes]]:
        try:
            with open(path, "rb") as file:
                found = numbered(open_stream(file, path, compression))
                yield b"", b""
                for number, value in found:
                    yield os.fsencode(f"{path}:{number}"), value
        except IsADirectoryError:
            raise Unsupported(f"reading the directory {path}") from None
        except OSError as error:
            raise from_os_error(error, path) from None

    started = records()
    next(started)  # Up to the first `yield`, which is not a record.
    return started
