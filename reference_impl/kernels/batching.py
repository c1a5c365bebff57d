"""Batching arrays whose shapes differ: pad them, or keep them sparse."""

from collections.abc import Sequence

import numpy as np

from reference_impl.failures import DataLossError, InvalidArgumentError
from reference_impl.kernels import sparse
from reference_impl.kernels.arrays import Array


def padded_stack(
    arrays: Sequence[Array], sizes: Sequence[int], fill: Array
) -> Array:
    """Put each array in the corner of a block of `fill`."""
    shape = common_shape(arrays, sizes)
    batch = np.full((len(arrays), *shape), fill, fill.dtype)
    for row, array in enumerate(arrays):
        batch[row, ...][tuple(map(slice, array.shape))] = array[()]
    return batch


def sparse_stack(
    arrays: Sequence[Array], sizes: Sequence[int]
) -> sparse.Sparse:
    """List every cell with its position, zeros too, and pad nothing."""
    shape = np.array([len(arrays), *common_shape(arrays, sizes)], np.int64)
    present = padded_stack(
        [np.ones(array.shape, bool) for array in arrays],
        [-1] * len(sizes),
        np.array(False),
    )
    values = np.concatenate([array.ravel() for array in arrays])
    return np.argwhere(present).astype(np.int64), values, shape


def common_shape(arrays: Sequence[Array], sizes: Sequence[int]) -> list[int]:
    """`sizes`, with the longest length in the batch in place of each -1."""
    for array in arrays:
        if array.ndim != len(sizes):
            raise InvalidArgumentError(
                f"An element of shape {array.shape} is not of rank "
                f"{len(sizes)}"
            )
    longest = np.max([array.shape for array in arrays], axis=0).tolist()
    for size, length in zip(sizes, longest, strict=True):
        if -1 < size < length:
            raise DataLossError(f"A length of {length} will not fit {size}")
    return [max(pair) for pair in zip(sizes, longest, strict=True)]
