"""Ops on sparse tensors."""

from typing import Any

import numpy as np

from reference_impl.api.arguments import ANY, require
from reference_impl.failures import Unsupported
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.op import Op
from reference_impl.graph.sparse import SparseTensor
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels import sparse
from reference_impl.kernels.arrays import zero_of


def _to_dense_rule(
    indices: Tensor, values: Tensor, sizes: Tensor, fill: Tensor, shape: Any
) -> TensorSpec:
    require(ANY, values, fill)
    fill.shape.merge_with(())
    return TensorSpec(shape, values.dtype)


TO_DENSE = Op(
    "SparseToDense",
    lambda *arrays, shape: sparse.to_dense(*arrays),
    _to_dense_rule,
)


def to_dense(
    sp_input: SparseTensor,
    default_value: Any = None,
    validate_indices: bool = True,
    name: str | None = None,
) -> Tensor:
    if not isinstance(sp_input, SparseTensor):
        raise TypeError("`sp_input` must be a SparseTensor")
    if not validate_indices:
        raise Unsupported("tf.sparse.to_dense without validation")
    x, fill = sp_input, default_value
    if fill is None:
        fill = np.array(zero_of(x.dtype.numpy), x.dtype.numpy)
    if not isinstance(fill, Tensor):
        fill = convert_to_tensor(fill, x.dtype)
    return TO_DENSE(x.indices, x.values, x.dense_shape, fill, shape=x.shape)
