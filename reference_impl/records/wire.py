"""Reading an Example byte by byte, the way TensorFlow's parser does.

A protobuf message is a run of fields. Each starts with a tag, which holds
the field's number and how to find its end. TensorFlow does not use the
protobuf library here, and reads unusual encodings differently: it takes
only the first list of a feature and only the first packed run of a list.
"""

from collections.abc import Container, Iterator
from typing import Any

import numpy as np

from reference_impl.failures import (
    InvalidArgumentError,
    quoting,
    warn_of_loss,
)
from reference_impl.kernels.arrays import Array

StoredList = tuple[str, Array]

VARINT, FIXED64, DELIMITED, FIXED32 = 0, 1, 2, 5
FIELD_1, FIELD_2, FIELD_3 = (n << 3 | DELIMITED for n in (1, 2, 3))
TAG_OF_KIND = {
    "bytes_list": FIELD_1,
    "float_list": FIELD_2,
    "int64_list": FIELD_3,
}
KIND_OF_TAG = {tag: kind for kind, tag in TAG_OF_KIND.items()}
NUMPY_TYPES: dict[str, np.dtype[Any]] = {
    "bytes_list": np.dtype(object),
    "float_list": np.dtype("<f4"),
    "int64_list": np.dtype(np.int64),
}


class Malformed(Exception):
    pass


class Cursor:
    """A position in `data`, which may be read up to `end`."""

    def __init__(
        self, data: bytes, position: int = 0, end: int | None = None
    ) -> None:
        self.data = data
        self.position = position
        self.end = len(data) if end is None else end

    def has_more(self) -> bool:
        return self.position < self.end

    def take(self, count: int) -> bytes:
        start, self.position = self.position, self.position + count
        if self.position > self.end:
            raise Malformed
        return self.data[start : self.position]

    def accept(self, tag: int) -> bool:
        """Step over `tag` if it comes next."""
        found = self.position < self.end and self.data[self.position] == tag
        self.position += found
        return found

    def expect(self, tag: int) -> None:
        if not self.accept(tag):
            raise Malformed

    def varint(self) -> int:
        """Seven bits a byte, lowest first. The top bit says "more"."""
        value = shift = 0
        while self.position < self.end and shift < 70:
            byte = self.data[self.position]
            self.position += 1
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
            shift += 7
        raise Malformed

    def length(self) -> int:
        return self.varint() % 2**32

    def int64(self) -> int:
        return (self.varint() + 2**63) % 2**64 - 2**63

    def delimited(self) -> bytes:
        return self.take(self.length())

    def part(self, length: int) -> "Cursor":
        """The next bytes. TensorFlow cuts too great a length to fit."""
        start = self.position
        self.position = min(start + length, self.end)
        return Cursor(self.data, start, self.position)

    def message(self) -> "Cursor":
        return self.part(self.length())


def stored_lists(
    record: bytes, wanted: Container[str], erasable: Container[str] = ()
) -> dict[str, StoredList]:
    """The kind and values of each feature that is wanted.

    Of two with one name the later counts. If it has no kind, it is passed
    over, unless the name is `erasable`.
    """
    try:
        found = list(entries(record, [FIELD_1]))
    except Malformed:
        raise quoting(record, "Could not parse as an Example") from None

    latest: dict[str, bytes] = {}
    for _, name, feature in found:
        if name not in wanted or not (feature or name in erasable):
            continue
        if feature and feature[0] not in KIND_OF_TAG:
            raise bad_feature(name, "is of no known kind")
        if latest.get(name):
            warn_of_loss(f"Feature {name!r} is stored twice in one record")
        latest[name] = feature
    return {name: _list(name, f) for name, f in latest.items() if f}


def entries(
    record: bytes, maps: Container[int], strict: bool = False
) -> Iterator[tuple[int, str, bytes]]:
    """The tag, key and value of each entry, in the maps with these tags.

    An entry has two fields. If `strict`, they are its key, then its value.
    """
    example = Cursor(record)
    while example.has_more():
        tag = record[example.position]
        if tag not in maps:
            _skip_field(example)
            continue
        example.expect(tag)
        table = example.message()
        for _ in each(table):
            entry = table.message()
            fields = {entry.length(): entry.delimited() for _ in range(2)}
            if entry.has_more() or not set(fields) <= {FIELD_1, FIELD_2}:
                raise Malformed
            if strict and list(fields) != [FIELD_1, FIELD_2]:
                raise Malformed
            name = fields.get(FIELD_1, b"").decode(errors="surrogateescape")
            yield tag, name, fields.get(FIELD_2, b"")


def _skip_field(message: Cursor) -> None:
    encoding = message.varint() & 7
    if encoding == VARINT:
        message.varint()
    elif encoding == DELIMITED:
        length = message.length()
        message.part(length if length < 2**31 else 0)  # Taken as negative.
    elif encoding in (FIXED32, FIXED64):
        message.take(4 if encoding == FIXED32 else 8)
    else:
        raise Malformed


def _list(name: str, stored: bytes) -> StoredList:
    kind, feature = KIND_OF_TAG[stored[0]], Cursor(stored, 1)
    try:
        body = feature.message()
        values = list_values(kind, body)
    except Malformed:
        raise bad_feature(name, "has a malformed list") from None
    if body.position < len(stored):
        warn_of_loss(f"Feature {name!r} has data after its first list")
    return kind, values


def list_values(kind: str, body: Cursor) -> Array:
    """Numbers come packed into one field, or in a field each."""
    dtype = NUMPY_TYPES[kind]
    if kind == "bytes_list":
        return np.array([body.delimited() for _ in each(body)], dtype)
    if kind == "float_list" and body.accept(FIELD_1):
        return np.frombuffer(body.take(body.length() // 4 * 4), dtype)
    if kind == "float_list":
        floats = [body.take(4) for _ in each(body, 1 << 3 | FIXED32)]
        return np.frombuffer(b"".join(floats), dtype)
    if body.accept(FIELD_1):
        packed = body.message()
        ints = [packed.int64() for _ in iter(packed.has_more, False)]
    else:
        ints = [body.int64() for _ in each(body, 1 << 3 | VARINT)]
    return np.array(ints, dtype)


def each(message: Cursor, tag: int = FIELD_1) -> Iterator[None]:
    """Stop after each `tag` of a message that holds no other fields."""
    while message.has_more():
        message.expect(tag)
        yield


def delimited(contents: bytes) -> bytes:
    """Field 1 of a message, as it is written: tag, length and contents."""
    head, length = [FIELD_1], len(contents)
    while length >= 0x80:
        head.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*head, length]) + contents


def bad_feature(name: str, problem: str) -> InvalidArgumentError:
    return InvalidArgumentError(
        f"Can't parse serialized Example: feature {name!r} {problem}"
    )
