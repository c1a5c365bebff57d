"""Padding: a border of one value, or a mirror image of the edge.

REFLECT mirrors around the edge cell and SYMMETRIC repeats it. NumPy keeps
mirroring for as wide a border as is asked; TensorFlow mirrors only once.
"""

import numpy as np

from reference_impl.failures import InvalidArgumentError
from reference_impl.kernels.arrays import Array


def pad(x: Array, widths: Array, fill: Array, mode: str) -> Array:
    """Pad axis i with `widths[i]` cells: (before, after)."""
    if (widths < 0).any():
        raise InvalidArgumentError("Paddings must not be negative")
    if not widths.any():
        return x
    if mode == "CONSTANT":
        return np.pad(x, widths, constant_values=fill)

    for length, pair in zip(x.shape, widths, strict=True):
        widest = length - 1 if mode == "REFLECT" else length
        if pair.max() > widest:
            raise InvalidArgumentError(
                f"{mode} can add at most {widest} cells on each side of "
                f"a length of {length}, not {pair.max()}"
            )
    return np.pad(x, widths, "reflect" if mode == "REFLECT" else "symmetric")


def unpad(padded: Array, x: Array, widths: Array, mode: str) -> Array:
    """The gradient: for each cell of `x`, the sum over its copies."""
    cells = np.arange(x.size).reshape(x.shape)
    sources = pad(cells, widths, np.array(x.size), mode)
    sums = np.bincount(sources.ravel(), padded.ravel(), x.size + 1)
    return sums[:-1].reshape(x.shape).astype(x.dtype)
