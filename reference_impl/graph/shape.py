"""Static shapes: what is known of a shape before any value exists.

A dimension is None where it is unknown, such as the length of a batch.
`sizes` itself is None where not even the rank is known.
"""

import math
import operator
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from reference_impl.graph.refusing import Refusing

Dims = tuple[int | None, ...]


class TensorShape(Refusing):
    def __init__(self, dims: Any) -> None:
        self.sizes: Dims | None
        if isinstance(dims, TensorShape):
            self.sizes = dims.sizes
        elif dims is None:
            self.sizes = None
        else:
            alone = isinstance(dims, int) or getattr(dims, "ndim", 1) == 0
            self.sizes = tuple(map(_dimension, [dims] if alone else dims))

    @property
    def rank(self) -> int | None:
        return None if self.sizes is None else len(self.sizes)

    ndims = rank

    def as_list(self) -> list[int | None]:
        if self.sizes is None:
            raise ValueError("The shape's rank is unknown")
        return list(self.sizes)

    def is_fully_defined(self) -> bool:
        return self.sizes is not None and None not in self.sizes

    def num_elements(self) -> int | None:
        if not self.is_fully_defined():
            return None
        return math.prod(size or 0 for size in self)

    def is_compatible_with(self, other: Any) -> bool:
        theirs = TensorShape(other).sizes
        if self.sizes is None or theirs is None:
            return True
        return len(self.sizes) == len(theirs) and all(
            a is None or b is None or a == b
            for a, b in zip(self.sizes, theirs, strict=True)
        )

    def merge_with(self, other: Any) -> "TensorShape":
        """All that either of two views of one shape knows."""
        other = TensorShape(other)
        if not self.is_compatible_with(other):
            raise ValueError(f"Shapes {self} and {other} are incompatible")
        if self.sizes is None or other.sizes is None:
            return other if self.sizes is None else self
        pairs = zip(self.sizes, other.sizes, strict=True)
        return TensorShape([b if a is None else a for a, b in pairs])

    def assert_is_compatible_with(self, other: Any) -> None:
        self.merge_with(other)

    def with_rank(self, rank: int | None) -> "TensorShape":
        return self.merge_with(None if rank is None else [None] * rank)

    def in_common(self, other: "TensorShape") -> "TensorShape":
        """Only what two shapes agree on."""
        if self.sizes is None or self.rank != other.rank:
            return TensorShape(None)
        pairs = zip(self, other, strict=True)
        return TensorShape([a if a == b else None for a, b in pairs])

    def __bool__(self) -> bool:
        return self.sizes is not None

    def __len__(self) -> int:
        return len(self.as_list())

    def __iter__(self) -> Iterator[int | None]:
        return iter(self.as_list())

    def __getitem__(self, key: Any) -> Any:
        item = None if self.sizes is None else self.sizes[key]
        return TensorShape(item) if isinstance(key, slice) else item

    def concatenate(self, other: Any) -> "TensorShape":
        other = TensorShape(other)
        return TensorShape([*self, *other] if self and other else None)

    __add__ = concatenate

    def __radd__(self, other: Any) -> "TensorShape":
        return TensorShape(other) + self

    def __eq__(self, other: object) -> bool:
        try:
            return self.sizes == TensorShape(other).sizes
        except (TypeError, ValueError):
            return NotImplemented

    def __hash__(self) -> int:
        return hash(self.sizes)

    def __repr__(self) -> str:
        return f"TensorShape({self.as_list() if self else None})"

    def __str__(self) -> str:
        return "<unknown>" if self.sizes is None else str(self.sizes)


def _dimension(size: Any) -> int | None:
    if size is None:
        return None
    if operator.index(size) < 0:
        raise ValueError(f"Dimension {size} must be >= 0")
    return operator.index(size)


def broadcast(left: TensorShape, right: TensorShape) -> TensorShape:
    """Line two shapes up from the right; a size of 1 stretches."""
    if left.sizes is None or right.sizes is None:
        return TensorShape(None)
    sizes = []
    for a, b in zip_longest(
        left.sizes[::-1], right.sizes[::-1], fillvalue=1
    ):
        fixed = {a, b} - {1, None}
        if len(fixed) > 1:
            raise ValueError(f"Incompatible shapes: {left} and {right}")
        sizes.append(fixed.pop() if fixed else a and b)
    return TensorShape(sizes[::-1])


def axis_index(axis: int, rank: int) -> int:
    if not -rank <= axis < rank:
        raise ValueError(f"Axis {axis} is out of range for rank {rank}")
    return axis % rank
