"""Ops on strings."""

from typing import Any

import numpy as np

from reference_impl.api.arguments import STRING, require
from reference_impl.failures import Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.op import Op
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import Tensor


def _length_rule(x: Tensor) -> TensorSpec:
    require(STRING, x)
    return TensorSpec(x.shape, dtypes.int32)


LENGTH = Op(
    "StringLength", np.vectorize(len, otypes=[np.int32]), _length_rule
)


def length(
    input: Any, unit: str = "BYTE", name: str | None = None
) -> Tensor:
    if unit != "BYTE":
        raise Unsupported(f"tf.strings.length in the unit {unit}")
    return LENGTH(convert_to_tensor(input, dtype_hint=dtypes.string))
