"""A column: how one feature of an Example becomes a NumPy array.

TensorFlow's reader yields bytes and leaves the parsing to you. MindSpore's
parses, and is lenient about it: numbers are cast without a check, a rank
is hardly enforced, and bytes come out as uint8 unless you ask for text.
Given a full shape as well as another type, it copies the stored bytes
without converting them, which gives nonsense. We cast then too.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from reference_impl.kernels.arrays import Array

NATURAL_TYPES = {
    "bytes_list": "uint8",
    "float_list": "float32",
    "int64_list": "int64",
}

# The one change of kind that an inferred column survives.
TOLERATED = ("int64", "uint8")


@dataclass(frozen=True)
class Column:
    name: str
    type: str | None = None  # With none, each record's own is used.
    rank: int = 1
    shape: tuple[int, ...] | None = None
    inferred: bool = False

    def read(self, features: Any) -> Array:
        kind, values = _stored(features, self.name)
        try:
            return self._convert(kind, values)
        except ValueError as error:
            raise RuntimeError(f"Column {self.name!r}: {error}") from None

    def _convert(self, kind: str, values: Sequence[Any]) -> Array:
        natural = NATURAL_TYPES[kind]
        wanted = self.type or natural
        is_cast = natural != wanted
        if self.inferred and is_cast and (natural, wanted) != TOLERATED:
            raise ValueError(f"it began as {wanted}, but has a {kind}")
        if kind == "bytes_list" and wanted == "uint8":
            return self._bytes(values)
        if kind == "bytes_list" and wanted == "string":
            return self._shaped(np.array([v.decode() for v in values], str))
        if kind == "bytes_list" or wanted == "string":
            raise ValueError(f"its {kind} cannot be read as {wanted}")
        with np.errstate(all="ignore"):
            numbers = np.array(values, natural).astype(wanted)
        return self._shaped(numbers)

    def _bytes(self, values: Sequence[bytes]) -> Array:
        if self.inferred:  # Only then are they padded, with spaces.
            longest = max(map(len, values), default=0)
            values = [value.ljust(longest) for value in values]
        if values and not values[-1]:
            raise ValueError("an empty string ends it; read it as string")
        flat = np.frombuffer(b"".join(values), np.uint8).copy()
        if self.shape is None:
            return flat
        if -1 not in self.shape:
            return self._shaped(flat)
        # Now the count of strings must fit, and yet the bytes stay flat.
        self._shaped(np.empty(len(values)))
        return flat

    def _shaped(self, flat: Array) -> Array:
        if self.shape is None:
            is_scalar = self.rank == 0 and flat.size == 1
            return flat.reshape(()) if is_scalar else flat
        if min(self.shape, default=0) < (-1 if flat.size else 0):
            raise ValueError(f"{flat.size} values do not fill {self.shape}")
        return flat.reshape(self.shape)


def infer_columns(features: Any) -> list[Column]:
    """One record's features, in alphabetical order."""
    kinds = {name: _stored(features, name)[0] for name in sorted(features)}
    return [
        Column(name, NATURAL_TYPES[kind], inferred=True)
        for name, kind in kinds.items()
    ]


def _stored(features: Any, name: str) -> tuple[str, Sequence[Any]]:
    kind = name in features and features[name].WhichOneof("kind")
    if not kind:
        raise RuntimeError(
            f"A record has no values for the column {name!r}. "
            f"Its features are {sorted(features)}."
        )
    return kind, getattr(features[name], kind).value
