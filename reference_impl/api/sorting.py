"""Ops that rank values: the largest, the order, the distinct ones."""

from collections.abc import Callable
from typing import Any

from reference_impl.api.arguments import (
    BOOL,
    REAL,
    doomed,
    fixed_int,
    require,
)
from reference_impl.failures import Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.dtypes import DType
from reference_impl.graph.op import Op
from reference_impl.graph.shape import axis_index
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels import reduce


def _position_rule(x: Tensor, axis: int, dtype: DType) -> TensorSpec:
    require(REAL + BOOL, x)
    if not x.shape:
        return TensorSpec(None, dtype)
    if x.shape.rank == 0:
        raise doomed("a scalar has no axis to search along")
    at = axis_index(axis, len(x.shape))
    return TensorSpec(x.shape[:at] + x.shape[at + 1 :], dtype)


def _position_of(name: str, kernel: Any) -> Callable[..., Tensor]:
    op = Op(
        name,
        lambda x, axis, dtype: kernel(x, axis).astype(dtype.numpy),
        _position_rule,
    )

    def function(
        input: Any,
        axis: Any = None,
        output_type: Any = dtypes.int64,
        name: str | None = None,
    ) -> Tensor:
        """With no `axis` it works along the first, where NumPy flattens."""
        if output_type not in (dtypes.int32, dtypes.int64):
            raise Unsupported(f"positions of {output_type!r}")
        return op(
            convert_to_tensor(input),
            axis=0 if axis is None else fixed_int(axis, "axis"),
            dtype=dtypes.as_dtype(output_type),
        )

    return function


argmax = _position_of("ArgMax", reduce.argmax)
argmin = _position_of("ArgMin", reduce.argmin)
