"""More functions that work cell by cell: rounding, clipping, curves."""

from typing import Any

import numpy as np

from reference_impl.api.arguments import FLOAT, REAL
from reference_impl.api.elementwise import (
    cellwise,
    maximum,
    minimum,
    on_values,
    unary,
)
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.specs import Composite
from reference_impl.graph.tensor import Tensor

ceil = unary(cellwise("Ceil", np.ceil, FLOAT))
round_ = unary(cellwise("Round", np.round, REAL))  # Halves go to even.


def clip_by_value(
    t: Any, clip_value_min: Any, clip_value_max: Any, name: str | None = None
) -> Tensor:
    if isinstance(t, Composite):
        return on_values(clip_by_value, t, clip_value_min, clip_value_max)
    x = convert_to_tensor(t)
    clipped = maximum(minimum(x, clip_value_max), clip_value_min)
    x.shape.merge_with(clipped.shape)  # The bounds must not enlarge it.
    return clipped
