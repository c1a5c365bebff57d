"""Bucketing: batch sequences of like length, so that little is padding.

It is `group_by_window`, with the bucket of each length as the key.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from reference_impl.api.data.dataset import (
    Dataset,
)
from reference_impl.api.debugging import Assert
from reference_impl.api.elementwise import cast
from reference_impl.api.reductions import reduce_sum
from reference_impl.failures import Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.shape import TensorShape
from reference_impl.graph.structure import (
    Structure,
    leaves_up_to,
    map_structure,
    nested_like,
)


class Padding(NamedTuple):
    shapes: Any
    values: Any
    to_boundary: bool


class Buckets:
    """Ranges of lengths. Each boundary is the first length of a bucket."""

    def __init__(self, boundaries: Any, batch_sizes: Any) -> None:
        self.boundaries, self.sizes = list(boundaries), list(batch_sizes)
        if len(self.sizes) != len(self.boundaries) + 1:
            raise ValueError("Give one batch size more than boundaries")
        if self.boundaries != sorted(self.boundaries):
            raise Unsupported("bucket boundaries that are out of order")

    def batch(
        self,
        dataset: Dataset,
        length_of: Callable[..., Any],
        padding: Padding | None,
        drop_remainder: Any,
    ) -> Dataset:
        def as_batch(key: Any, bucket: Dataset) -> Dataset:
            size = self.batch_size(key)
            if padding is None:
                return bucket.batch(size, drop_remainder)
            shapes, values, to_boundary = padding
            if to_boundary:
                shapes = self.full_shapes(key, dataset._spec, shapes)
            return bucket.padded_batch(size, shapes, values, drop_remainder)

        return dataset.group_by_window(
            lambda *element: self.key(length_of(*element)),
            as_batch,
            window_size_func=self.batch_size,
        )

    def key(self, length: Any) -> Any:
        boundaries: Any = convert_to_tensor(self.boundaries, dtypes.int32)
        return reduce_sum(cast(boundaries <= length, dtypes.int64))

    def batch_size(self, key: Any) -> Any:
        return self._pick(self.sizes, key)

    def full_shapes(self, key: Any, spec: Structure, shapes: Any) -> Any:
        """`shapes`, with the bucket's longest length where one is open."""
        fits = key < len(self.boundaries)
        Assert(fits, ["An element is too long for every bucket's boundary"])
        longest = self._pick(self.boundaries, key) - 1
        if shapes is None:
            shapes = map_structure(lambda leaf: leaf.shape, spec)
        full = [
            [
                longest if size is None else size
                for size in TensorShape(shape)
            ]
            for shape in leaves_up_to(spec, shapes)
        ]
        return nested_like(spec, full)

    @staticmethod
    def _pick(numbers: list[Any], key: Any) -> Any:
        vector: Any = convert_to_tensor(list(map(int, numbers)), "int64")
        return vector[key]
