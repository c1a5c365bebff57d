"""Ragged tensors: rows of different lengths, with no padding.

One is a tensor of `values`, which may be ragged in turn, and the
`row_splits` that cut it into rows. `kernels.ragged` shows the layout.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from reference_impl.failures import InvalidArgumentError, refuse_arguments
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.dtypes import DType
from reference_impl.graph.shape import TensorShape
from reference_impl.graph.specs import Composite, Parts, Spec, TensorSpec
from reference_impl.graph.tensor import EagerTensor, Tensor
from reference_impl.kernels import arrays
from reference_impl.kernels import ragged as kernels
from reference_impl.kernels.arrays import Array


class RaggedTensor(Composite):
    def __init__(
        self, values: Any, row_splits: Tensor, row_length: int | None = None
    ) -> None:
        """`row_length` is given if every row is known to have it."""
        self.values = values
        self.row_splits = row_splits
        self._row_length = row_length

    @property
    def dtype(self) -> DType:
        return self.values.dtype

    @property
    def shape(self) -> TensorShape:
        splits = self.row_splits.shape[0]
        rows = None if splits is None else splits - 1
        return TensorShape([rows, self._row_length]) + self.values.shape[1:]

    @property
    def flat_values(self) -> Tensor:
        nested = isinstance(self.values, RaggedTensor)
        return self.values.flat_values if nested else self.values

    @property
    def nested_row_splits(self) -> tuple[Tensor, ...]:
        nested = isinstance(self.values, RaggedTensor)
        inner = self.values.nested_row_splits if nested else ()
        return self.row_splits, *inner

    @property
    def ragged_rank(self) -> int:
        return len(self.nested_row_splits)

    def with_values(self, new_values: Any) -> "RaggedTensor":
        if not isinstance(new_values, RaggedTensor):
            new_values = convert_to_tensor(new_values)
        self.values.shape[:1].merge_with(new_values.shape[:1])
        return RaggedTensor(new_values, self.row_splits, self._row_length)

    def with_flat_values(self, new_values: Any) -> "RaggedTensor":
        if isinstance(self.values, RaggedTensor):
            new_values = self.values.with_flat_values(new_values)
        return self.with_values(new_values)

    def numpy(self) -> Array:
        if not isinstance(self.row_splits, EagerTensor):
            raise ValueError("A function being traced has no values yet")
        values, splits = self.values.numpy(), self.row_splits.numpy()
        rows = [values[start:stop] for start, stop in pairwise(splits)]
        if not rows:
            return np.zeros((0, 0, *values.shape[1:]), values.dtype)
        uneven = len({len(row) for row in rows}) > 1
        return np.array(rows, object if uneven else None)

    def _as_numpy(self) -> Array:
        array = self.numpy()
        array.flags.writeable = False
        return array

    def _take_apart(self) -> tuple[Spec, list[Tensor]]:
        spec = RaggedTensorSpec(
            self.shape, self.dtype, self.ragged_rank, self.row_splits.dtype
        )
        return spec, [self.flat_values, *self.nested_row_splits]


class RaggedTensorSpec(Spec):
    """With no ragged axis left, a value is a plain tensor.

    Such is a row of a ragged tensor. Its spec remembers where it came
    from, so that `batch` can put rows of any length together again.
    """

    def __init__(
        self,
        shape: Any = None,
        dtype: Any = dtypes.float32,
        ragged_rank: int | None = None,
        row_splits_dtype: Any = dtypes.int64,
        flat_values_spec: None = None,
    ) -> None:
        refuse_arguments(
            "RaggedTensorSpec", flat_values_spec=flat_values_spec
        )
        super().__init__(shape, dtype)
        if ragged_rank is None:
            ragged_rank = len(self.shape) - 1
        if self.shape and ragged_rank >= len(self.shape):
            raise ValueError(f"{self.shape} has no axis {ragged_rank}")
        self.ragged_rank = ragged_rank
        self.row_splits_dtype = dtypes.as_dtype(row_splits_dtype)

    def parts(self) -> list[TensorSpec]:
        if self.ragged_rank <= 0:
            return [TensorSpec(self.shape, self.dtype)]
        rows, inner = self.shape[0], self.shape[self.ragged_rank + 1 :]
        counts = [None if rows is None else rows + 1]
        counts += [None] * (self.ragged_rank - 1)
        return [
            TensorSpec(TensorShape([None]) + inner, self.dtype),
            *(TensorSpec([n], self.row_splits_dtype) for n in counts),
        ]

    def assemble(self, tensors: Iterator[Tensor]) -> Any:
        value: Any = next(tensors)
        levels = [next(tensors) for _ in range(self.ragged_rank)]
        for axis in range(self.ragged_rank, 0, -1):
            value = RaggedTensor(value, levels[axis - 1], self.shape[axis])
        return value

    def _with(self, shape: TensorShape, ragged_rank: int) -> Spec:
        return RaggedTensorSpec(
            shape, self.dtype, ragged_rank, self.row_splits_dtype
        )

    def batched(self, size: int | None) -> Spec:
        shape = TensorShape([size]) + self.shape
        return self._with(shape, self.ragged_rank + 1)

    def unbatched(self) -> Spec:
        return self._with(self.shape[1:], self.ragged_rank - 1)

    def stack(self, columns: Sequence[Parts]) -> Parts:
        if self.ragged_rank < 0:
            return [arrays.stack(columns[0])]
        if len({values.shape[1:] for values in columns[0]}) > 1:
            raise InvalidArgumentError("Only ragged axes may differ in size")
        return kernels.stack(columns, self.row_splits_dtype.numpy)

    def unstack(self, parts: Parts) -> Iterable[Parts]:
        if self.ragged_rank <= 0:
            return self.parts()[0].unstack(parts)
        return kernels.unstack(*parts)

    def loosened(self, other: Spec) -> Spec | None:
        if self._with(other.shape, self.ragged_rank) != other:
            return None
        shape = self.shape.in_common(other.shape)
        return self._with(shape, self.ragged_rank)

    def __repr__(self) -> str:
        return (
            f"RaggedTensorSpec({self.shape!r}, {self.dtype!r}, "
            f"{self.ragged_rank}, {self.row_splits_dtype!r})"
        )


class _DenseRowSpec(RaggedTensorSpec):
    """A plain tensor, which is taken apart only when it is batched."""

    def parts(self) -> list[TensorSpec]:
        return [TensorSpec(self.shape, self.dtype)]

    def stack(self, columns: Sequence[Parts]) -> Parts:
        rank, dtype = self.ragged_rank, self.row_splits_dtype.numpy
        rows = [kernels.from_dense(row, rank, dtype) for row in columns[0]]
        return super().stack(list(zip(*rows, strict=True)))


def as_ragged_row(spec: Spec, row_splits_dtype: Any) -> Spec:
    """The spec whose `batched` and `stack` make a `ragged_batch`.

    A dense tensor becomes ragged down to its last axis of unknown size. One
    whose shape is fully known, or whose rank is not, is batched as usual.
    The dense parts stay the same, so elements need no conversion.
    """
    if type(spec) is not TensorSpec or None not in (spec.shape.sizes or ()):
        return spec
    last = max(axis for axis, size in enumerate(spec.shape) if size is None)
    return _DenseRowSpec(spec.shape, spec.dtype, last, row_splits_dtype)
