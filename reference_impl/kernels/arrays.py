"""The array type that every layer passes around.

Strings are `bytes` in object arrays, because NumPy's own `S` dtype drops
trailing NUL bytes.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from reference_impl.failures import InvalidArgumentError

Array = np.ndarray[Any, np.dtype[Any]]


def strings(value: Any) -> Array:
    """A string array from `bytes`, or from nested lists of them."""
    return np.array(value, dtype=object)


def stack(arrays: Sequence[Array]) -> Array:
    """Join arrays of one shape along a new first axis."""
    first = arrays[0].shape
    for array in arrays:
        if array.shape != first:
            raise InvalidArgumentError(
                "Cannot batch tensors with different shapes: "
                f"{list(first)} and {list(array.shape)}"
            )
    if arrays[0].dtype == object and not first:
        return strings([array[()] for array in arrays])
    return np.array(list(arrays), arrays[0].dtype)  # Quicker than np.stack.


def row_count(arrays: Sequence[Array]) -> int:
    """The length of the first axis, which the arrays must share."""
    lengths = {array.shape[:1] for array in arrays}
    if len(lengths) != 1 or () in lengths:
        shapes = [array.shape for array in arrays]
        raise InvalidArgumentError(f"{shapes} are not one number of rows")
    return len(arrays[0])


def zero_of(dtype: np.dtype[Any]) -> Any:
    return b"" if dtype.kind == "O" else 0


def zero_scalar(dtype: np.dtype[Any]) -> Array:
    return np.array(zero_of(dtype), dtype)


def size_in_bytes(element: tuple[Array, ...]) -> int:
    return sum(
        sum(map(len, array.flat)) if array.dtype == object else array.nbytes
        for array in element
    )
