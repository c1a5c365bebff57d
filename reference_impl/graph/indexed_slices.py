"""The gradient of a look-up: only the rows that were looked up.

A batch touches a few rows of a large embedding table, so its gradient is
kept as those rows and their positions. A position may occur twice. The
dense form, which any op asks for, adds such rows up.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from reference_impl.graph.convert import Readable, convert_to_tensor
from reference_impl.graph.op import Op
from reference_impl.graph.shape import TensorShape
from reference_impl.graph.specs import Composite, Spec, TensorSpec
from reference_impl.graph.static import static_shape
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels.gather import add_rows

ADD_ROWS: Op = Op(
    "UnsortedSegmentSum",
    lambda rows, at, sizes: add_rows(rows, at, sizes.tolist()),
    lambda rows, at, sizes: TensorSpec(static_shape(sizes), rows.dtype),
    gradient=lambda up, out, rows, at, _: [TAKE_ROWS(up, at), None, None],
    arithmetic=True,
)
TAKE_ROWS: Op = Op(
    "TakeRows",
    lambda x, at: x[at, ...],
    lambda x, at: TensorSpec(at.shape + x.shape[1:], x.dtype),
    gradient=lambda up, out, x, at: [ADD_ROWS(up, at, SIZES(x)), None],
)
SIZES: Op = Op(
    "Shape",
    lambda x: np.array(x.shape, np.int32),
    lambda x: TensorSpec([x.shape.rank], "int32"),
)


class IndexedSlices(Readable, Composite):
    def __init__(
        self, values: Any, indices: Any, dense_shape: Any = None
    ) -> None:
        self.values, self.indices = values, indices
        self.dense_shape = dense_shape
        self.dtype = convert_to_tensor(values).dtype

    @property
    def shape(self) -> TensorShape:
        if self.dense_shape is None:
            return TensorShape(None)
        return static_shape(convert_to_tensor(self.dense_shape))

    def _with_values(self, values: Tensor) -> "IndexedSlices":
        return IndexedSlices(values, self.indices, self.dense_shape)

    def read_value(self) -> Tensor:
        if self.dense_shape is None:
            raise ValueError(
                "Slices with no `dense_shape` have no dense form"
            )
        return ADD_ROWS(*self._take_apart()[1])

    def __neg__(self) -> "IndexedSlices":
        return self._with_values(-self.values)

    def _take_apart(self) -> tuple[Spec, list[Tensor]]:
        parts = [self.values, self.indices, self.dense_shape]
        tensors = [convert_to_tensor(x) for x in parts if x is not None]
        return _SlicesSpec(self, tensors), tensors

    def __str__(self) -> str:
        parts = f"indices={self.indices!s}, values={self.values!s}"
        if self.dense_shape is not None:
            parts += f", dense_shape={self.dense_shape!s}"
        return f"IndexedSlices({parts})"


class _SlicesSpec(Spec):
    """Lets slices pass into and out of a `tf.function`."""

    def __init__(self, slices: IndexedSlices, parts: list[Tensor]) -> None:
        super().__init__(slices.shape, slices.dtype)
        self.specs = [TensorSpec(x.shape, x.dtype) for x in parts]

    def parts(self) -> list[TensorSpec]:
        return self.specs

    def assemble(self, tensors: Iterator[Tensor]) -> IndexedSlices:
        return IndexedSlices(*[next(tensors) for _ in self.specs])

    def loosened(self, other: Spec) -> Spec | None:
        return self if self == other else None


_JOIN: Op = Op(
    "JoinRows",
    lambda a, b: np.concatenate([a, b], dtype=a.dtype),
    lambda a, b: TensorSpec(TensorShape([None]) + a.shape[1:], a.dtype),
)


def summed(a: Any, b: Any) -> Any:
    """Two slopes at one tensor. Slices stay slices, one after the other."""
    if isinstance(a, IndexedSlices) and isinstance(b, IndexedSlices):
        values = _JOIN(a.values, b.values)
        indices = _JOIN(a.indices, b.indices)
        return IndexedSlices(values, indices, a.dense_shape)
    return dense(a) + dense(b)


def dense(slope: Any) -> Any:
    return slope.read_value() if isinstance(slope, IndexedSlices) else slope
