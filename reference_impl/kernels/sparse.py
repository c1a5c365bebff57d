"""Sparse arrays as three dense ones: indices, values and the full shape."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from reference_impl.failures import InvalidArgumentError
from reference_impl.kernels.arrays import Array, zero_of

Sparse = tuple[Array, Array, Array]


def from_vector(values: Array) -> Sparse:
    indices = np.arange(len(values), dtype=np.int64).reshape(-1, 1)
    return indices, values, np.array([len(values)], np.int64)


def stack(
    indices: Sequence[Array],
    values: Sequence[Array],
    shapes: Sequence[Array],
) -> Sparse:
    """Add a batch axis. Rows may differ in length: nothing is padded."""
    numbered = [
        np.insert(cells, 0, row, axis=1) for row, cells in enumerate(indices)
    ]
    shape = np.array([len(shapes), *np.max(shapes, axis=0)], np.int64)
    return np.concatenate(numbered), np.concatenate(values), shape


def unstack(indices: Array, values: Array, shape: Array) -> list[Sparse]:
    """The rows of a batch. Each keeps the batch's width."""
    if len(shape) < 2:
        raise InvalidArgumentError("A sparse vector has no rows to slice")
    _check_order(indices, shape)
    splits = np.searchsorted(indices[:, 0], np.arange(shape[0] + 1))
    return [
        (indices[start:stop, 1:], values[start:stop], shape[1:])
        for start, stop in pairwise(splits)
    ]


def _check_order(indices: Array, shape: Array) -> None:
    if ((indices < 0) | (indices >= shape)).any():
        raise InvalidArgumentError(f"An index is outside the shape {shape}")
    positions = np.ravel_multi_index(tuple(indices.T), tuple(shape))
    if (np.diff(positions) <= 0).any():
        raise InvalidArgumentError(
            "Indices are repeated or out of order; see tf.sparse.reorder"
        )


def from_dense(dense: Array) -> list[Array]:
    stored = dense != zero_of(dense.dtype)
    return [np.argwhere(stored).astype(np.int64), dense[stored]]


def reorder(indices: Array, values: Array) -> list[Array]:
    """Row by row, which is the order that other kernels count on."""
    order = np.lexsort(indices.T[::-1])
    return [indices[order], values[order]]


def to_dense(
    indices: Array, values: Array, shape: Array, fill: Array
) -> Array:
    _check_order(indices, shape)
    dense = np.full(tuple(shape), fill, values.dtype)
    dense[tuple(indices.T)] = values
    return dense
