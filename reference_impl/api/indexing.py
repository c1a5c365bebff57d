"""`tensor[...]`: integers, slices, `...` and `tf.newaxis`.

Unlike NumPy, TensorFlow takes no list or array of positions here.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from reference_impl.failures import Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.op import Op
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.static import static_value
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels.arrays import Array

# Marks a place in a key whose position is a tensor, fed in as an input.
FED = object()

newaxis = None


def get_item(x: Tensor, key: Any) -> Tensor:
    fed: list[Tensor] = []

    def position(value: Any) -> Any:
        if value is None or value is Ellipsis:
            return value
        if type(value) is int or isinstance(value, np.integer):
            return int(value)
        if isinstance(value, Tensor | np.ndarray | bool):
            tensor = convert_to_tensor(value)
            if tensor.dtype is dtypes.bool_:
                raise Unsupported("indexing with a boolean mask")
            if tensor.dtype.kind == "i" and tensor.shape.rank in (0, None):
                fed.append(tensor)
                return FED
        raise TypeError(f"Only scalar integers can index, not {value!r}")

    items = key if isinstance(key, tuple | list) else (key,)
    template = _each_position(position, items)
    return SLICE(x, *fed, key=template)


def _each_position(function: Any, key: Any) -> tuple[Any, ...]:
    return tuple(
        slice(*map(function, (item.start, item.stop, item.step)))
        if isinstance(item, slice)
        else function(item)
        for item in key
    )


def _filled(key: Any, values: Iterator[Array | None]) -> tuple[Any, ...]:
    def fill(position: Any) -> Any:
        value = next(values) if position is FED else None
        return position if value is None else value.item()

    return _each_position(fill, key)


def _slice(x: Array, *fed: Array, key: Any) -> Array:
    key = _filled(key, iter(fed))
    return x[key if Ellipsis in key else (*key, ...)]


def _slice_rule(x: Tensor, *fed: Tensor, key: Any) -> TensorSpec:
    if not x.shape:
        return TensorSpec(None, x.dtype)
    key = _filled(key, map(static_value, fed))
    remaining = x.shape.as_list()
    indexed = sum(item not in (None, Ellipsis) for item in key)
    if indexed > len(remaining):
        raise ValueError(f"too many indices for the shape {x.shape}")

    sizes: list[int | None] = []
    skipped = len(remaining) - indexed
    for item in key:
        if item is None:
            sizes.append(1)
        elif item is Ellipsis:
            sizes += remaining[:skipped]
            del remaining[:skipped]
        elif (size := remaining.pop(0)) is None or item is FED:
            sizes += [None] if isinstance(item, slice) else []
        elif isinstance(item, slice):
            known = FED not in (item.start, item.stop, item.step)
            sizes.append(len(range(size)[item]) if known else None)
        elif not -size <= item < size:
            raise ValueError(f"index {item} is outside a length of {size}")
    return TensorSpec(sizes + remaining, x.dtype)


SLICE = Op("strided_slice", _slice, _slice_rule)
