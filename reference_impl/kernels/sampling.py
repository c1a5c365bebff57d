"""The arithmetic of drawing by weight, and of rejection sampling."""

import numpy as np

from reference_impl.kernels.arrays import Array


def pick(weights: Array, draw: Array) -> int:
    """Lay the weights end to end, and see where a draw in [0, 1) lands."""
    ends = np.cumsum(weights, dtype=np.float64)
    return int(np.searchsorted(ends, draw * ends[-1], side="right"))


def acceptance(target: Array, counts: Array) -> tuple[Array, Array]:
    """How to turn the classes' shares in `counts` into those of `target`.

    The result is the chance of keeping each class in a thinned copy of the
    data, and the weights with which to mix the original and that copy. The
    original supplies what every class needs anyway, so less is thrown away.
    """
    shares = counts / counts.sum()
    ratios = (target / np.maximum(shares, 1e-38)).astype(np.float32)
    lowest, spread = ratios.min(), np.ptp(ratios)
    keep = (ratios - lowest) / spread if spread else np.ones_like(ratios)
    original = min(lowest, 1) if spread else 1
    return keep, np.array([original, 1 - original], np.float32)
