"""Ops that take their positions from a tensor, as a table look-up does."""

from typing import Any

from reference_impl.api.arguments import (
    doomed,
    fixed_int,
    int32_tensor,
    scalar_value,
)
from reference_impl.failures import Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.op import Op
from reference_impl.graph.shape import axis_index
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels import gather as kernels


def _gather_rule(
    x: Tensor, indices: Tensor, axis: int, batch_dims: int
) -> TensorSpec:
    if indices.dtype.name not in ("int16", "int32", "int64"):
        raise TypeError(f"indices cannot be {indices.dtype.name}")
    if x.shape:
        axis = axis_index(axis, len(x.shape))
        if axis < batch_dims:
            raise Unsupported("tf.gather along one of its `batch_dims`")
    if not (x.shape and indices.shape):
        return TensorSpec(None, x.dtype)
    picked = indices.shape[batch_dims:]
    return TensorSpec(x.shape[:axis] + picked + x.shape[axis + 1 :], x.dtype)


GATHER = Op("GatherV2", kernels.gather, _gather_rule)


def gather(
    params: Any,
    indices: Any,
    validate_indices: Any = None,  # TensorFlow ignores it too.
    axis: Any = None,
    batch_dims: int = 0,
    name: str | None = None,
) -> Tensor:
    if batch_dims < 0:
        raise Unsupported("tf.gather with negative `batch_dims`")
    axis = batch_dims if axis is None else fixed_int(axis, "axis")
    x, indices = convert_to_tensor(params), convert_to_tensor(indices)
    return GATHER(x, indices, axis=axis, batch_dims=batch_dims)


def _one_hot_rule(
    indices: Tensor, depth: Tensor, on: Tensor, off: Tensor, axis: int
) -> TensorSpec:
    if indices.dtype.name not in ("uint8", "int8", "int32", "int64"):
        raise TypeError(f"indices cannot be {indices.dtype.name}")
    if axis < -1:
        raise ValueError(f"axis must be -1 or more, not {axis}")
    if on.shape.rank or off.shape.rank:
        raise Unsupported("`on_value` or `off_value` that is not a scalar")
    size = scalar_value(depth)
    if size is not None and size < 0:
        raise ValueError(f"depth must not be negative, but is {size}")
    if not indices.shape:
        return TensorSpec(None, on.dtype)
    if axis > len(indices.shape):
        raise doomed(f"axis {axis} is out of range for {indices.shape}")
    sizes = indices.shape.as_list()
    sizes.insert(axis_index(axis, len(sizes) + 1), size)
    return TensorSpec(sizes, on.dtype)


ONE_HOT = Op("one_hot", kernels.one_hot, _one_hot_rule)


def one_hot(
    indices: Any,
    depth: Any,
    on_value: Any = None,
    off_value: Any = None,
    axis: int | None = None,
    dtype: Any = None,
    name: str | None = None,
) -> Tensor:
    given = [
        convert_to_tensor(value, dtype_hint=dtype).dtype
        for value in (on_value, off_value)
        if value is not None
    ]
    dtype = dtypes.as_dtype(dtype or (*given, dtypes.float32)[0])
    if any(each is not dtype for each in given):
        raise TypeError(f"Both values must be {dtype.name}, not {given}")
    hint = dtypes.int64 if type(indices) is list and not indices else None
    return ONE_HOT(
        convert_to_tensor(indices, dtype_hint=hint),
        int32_tensor(depth, "depth"),
        convert_to_tensor(1 if on_value is None else on_value, dtype),
        convert_to_tensor(0 if off_value is None else off_value, dtype),
        axis=-1 if axis is None else axis,
    )
