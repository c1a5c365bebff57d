"""Sparse tensors: what a variable-length feature is parsed into."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NoReturn

import numpy as np

from reference_impl.failures import Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.op import value_of
from reference_impl.graph.shape import TensorShape
from reference_impl.graph.specs import Composite, Parts, Spec, TensorSpec
from reference_impl.graph.static import static_shape
from reference_impl.graph.tensor import SymbolicTensor, Tensor
from reference_impl.kernels import sparse as kernels
from reference_impl.kernels.arrays import Array


class SparseTensor(Composite):
    def __init__(self, indices: Any, values: Any, dense_shape: Any) -> None:
        if isinstance(indices, Tensor) and indices.dtype is not dtypes.int64:
            raise TypeError("The indices of a sparse tensor must be int64")
        self.indices = convert_to_tensor(indices, dtypes.int64)
        self.values = convert_to_tensor(values)
        self.dense_shape = convert_to_tensor(dense_shape, dtypes.int64)
        self.dtype = self.values.dtype
        self.shape = static_shape(self.dense_shape)
        (count,) = self.values.shape.merge_with([None])
        (rank,) = self.dense_shape.shape.merge_with([None])
        self.indices.shape.merge_with([count, rank])

    def get_shape(self) -> TensorShape:
        return self.shape

    def with_values(self, new_values: Any) -> "SparseTensor":
        return SparseTensor(self.indices, new_values, self.dense_shape)

    def __mul__(self, other: Any) -> NoReturn:
        raise Unsupported("`*` or `/` on a sparse tensor; use `with_values`")

    __truediv__ = __mul__

    def _as_numpy(self) -> Array:
        """`as_numpy_iterator` yields the dense form."""
        if self.dtype is dtypes.string:
            raise TypeError("Sparse strings have no NumPy form")
        array = np.zeros(value_of(self.dense_shape), self.dtype.numpy)
        array[tuple(value_of(self.indices).T)] = value_of(self.values)
        array.flags.writeable = False
        return array

    def _take_apart(self) -> tuple[Spec, list[Tensor]]:
        parts = [self.indices, self.values, self.dense_shape]
        return SparseTensorSpec(self.shape, self.dtype), parts

    def __repr__(self) -> str:
        return (
            f"SparseTensor(indices={self.indices!s}, "
            f"values={self.values!s}, dense_shape={self.dense_shape!s})"
        )


class SparseTensorSpec(Spec):
    value_type = SparseTensor

    def __init__(
        self, shape: Any = None, dtype: Any = dtypes.float32
    ) -> None:
        super().__init__(shape, dtype)

    def parts(self) -> list[TensorSpec]:
        return [
            TensorSpec([None, self.shape.rank], dtypes.int64),
            TensorSpec([None], self.dtype),
            TensorSpec([self.shape.rank], dtypes.int64),
        ]

    def assemble(self, tensors: Iterator[Tensor]) -> SparseTensor:
        indices, values = next(tensors), next(tensors)
        sizes: Any = next(tensors)
        if isinstance(sizes, SymbolicTensor) and self.shape:
            # Sizes that the spec knows enter the trace as constants.
            sizes = [
                sizes[axis] if size is None else size  # type: ignore[index]
                for axis, size in enumerate(self.shape)
            ]
        return SparseTensor(indices, values, sizes)

    def stack(self, columns: Sequence[Parts]) -> Parts:
        return kernels.stack(*columns)

    def unstack(self, parts: Parts) -> Iterable[Parts]:
        return kernels.unstack(*parts)

    def __repr__(self) -> str:
        return f"SparseTensorSpec({self.shape!r}, {self.dtype!r})"
