"""Running totals, counts and measures of spread."""

from typing import Any

from reference_impl.api.arguments import REAL, fixed_int, require
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.op import Op
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels import reduce


def _cumsum_rule(x: Tensor, **how: Any) -> TensorSpec:
    require(REAL, x)
    return TensorSpec(x.shape, x.dtype)


CUMSUM = Op(
    "Cumsum",
    reduce.cumsum,
    _cumsum_rule,
    gradient=lambda up, out, x, axis, exclusive, reverse: [
        cumsum(up, axis, exclusive, not reverse)
    ],
)


def cumsum(
    x: Any,
    axis: Any = 0,
    exclusive: bool = False,
    reverse: bool = False,
    name: str | None = None,
) -> Tensor:
    x, axis = convert_to_tensor(x), fixed_int(axis, "axis")
    return CUMSUM(x, axis=axis, exclusive=exclusive, reverse=reverse)
