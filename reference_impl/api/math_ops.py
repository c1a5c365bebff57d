"""More functions that work cell by cell: rounding, curves, clipping."""

from typing import Any

import numpy as np

from reference_impl.api.arguments import FLOAT, REAL, operands
from reference_impl.api.broadcasting import (
    Function,
    binary,
    on_values,
    unary,
)
from reference_impl.api.elementwise import (
    maximum,
    minimum,
    root_if_used,
    square,
    subtract,
)
from reference_impl.failures import Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.indexed_slices import IndexedSlices
from reference_impl.graph.specs import Composite
from reference_impl.graph.tensor import Tensor

ceil = unary("Ceil", np.ceil, FLOAT, None)
round_ = unary("Round", np.round, REAL, None)  # Halves go to even.
is_nan = unary("IsNan", np.isnan, FLOAT, result=dtypes.bool_)
is_inf = unary("IsInf", np.isinf, FLOAT, result=dtypes.bool_)
is_finite = unary("IsFinite", np.isfinite, FLOAT, result=dtypes.bool_)

sin: Function = unary("Sin", np.sin, FLOAT, lambda up, out, x: up * cos(x))
cos: Function = unary("Cos", np.cos, FLOAT, lambda up, out, x: -up * sin(x))
log1p = unary("Log1p", np.log1p, FLOAT, lambda up, out, x: up / (1 + x))
rsqrt = unary(
    "Rsqrt",
    lambda x: 1 / np.sqrt(x),
    FLOAT,
    lambda up, out, x: up * -0.5 * root_if_used(up, out) ** 3,
)
_divide_no_nan: Function = binary(
    "div_no_nan",
    lambda x, y: np.where(y == 0, 0, x / y),
    FLOAT,
    lambda up, out, x, y: _divide_no_nan(up, y),
    lambda up, out, x, y: up * _divide_no_nan(-out, y),
)


def divide_no_nan(x: Any, y: Any, name: str | None = None) -> Tensor:
    """`x / y`, but 0 where `y` is 0."""
    x, y = operands(x, y)
    if not x.dtype.is_floating:
        raise Unsupported(f"tf.math.divide_no_nan on {x.dtype.name}")
    return _divide_no_nan(x, y)


def squared_difference(x: Any, y: Any, name: str | None = None) -> Tensor:
    difference = subtract(x, y)
    dtype = difference.dtype
    if dtype.is_integer and (dtype.is_unsigned or dtype.size < 4):
        raise Unsupported(f"tf.math.squared_difference on {dtype.name}")
    return square(difference)


def clip_by_value(
    t: Any, clip_value_min: Any, clip_value_max: Any, name: str | None = None
) -> Any:
    if isinstance(t, IndexedSlices):
        values = clip_by_value(t.values, clip_value_min, clip_value_max)
        return t._with_values(values)
    if isinstance(t, Composite):
        return on_values(clip_by_value, t, clip_value_min, clip_value_max)
    x = convert_to_tensor(t)
    clipped = maximum(minimum(x, clip_value_max), clip_value_min)
    x.shape.merge_with(clipped.shape)  # The bounds must not enlarge it.
    return clipped
