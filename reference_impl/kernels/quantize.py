"""Quantisation: floats in a range become 8-bit integers, and back.

The three modes differ in where zero lands. MIN_COMBINED stretches the
range over all 256 levels, so zero may fall between two. MIN_FIRST shifts
the levels until zero is one of them. SCALED only multiplies, so zero is
level 0, and levels may go unused.

All arithmetic is in float32 and in TensorFlow's order, since one rounding
error more would move a value near a tie to the next level.
"""

from typing import Any

import numpy as np

from reference_impl.kernels.arrays import Array

STEPS = np.float32(255)


def round_half_away(x: Array) -> Array:
    """2.5 becomes 3, where `np.round` picks the even neighbour, 2."""
    return np.trunc(x + np.copysign(np.float64(0.5), x)).astype(x.dtype)


def min_combined(x: Array, low: Array, high: Array, first: int) -> Array:
    steps = (np.clip(x, low, high) - low) * (STEPS / (high - low))
    if first == 0:
        return np.trunc(steps + 0.5)
    return round_half_away(steps + first)


def min_first(x: Array, low: Array, high: Array, first: int) -> Array:
    scale = STEPS / (high - low)
    zero = first - round_half_away(low * scale)
    return np.clip(round_half_away(x * scale) + zero, first, first + 255)


def scaled(
    x: Array, low: Array, high: Array, first: int, last: int
) -> list[Array]:
    """The largest scale at which the range fits, and the range it gives."""
    most = np.finfo(np.float32).max
    scale: Any = min(
        first / low if first * low > 0 else most,
        last / high if last * high > 0 else most,
    )
    low, high = first / scale, last / scale
    if abs(low) < np.finfo(np.float32).tiny:  # TensorFlow drops these.
        low = np.zeros_like(low)
    return [np.clip(x, low, high) * scale, low, high]


def widened(low: Array, high: Array, least: float) -> tuple[Array, Array]:
    """The range always holds zero, and is never empty."""
    if high < low:
        raise ValueError(f"the range from {low} to {high} runs backwards")
    width = least * np.maximum(1, np.maximum(abs(low), abs(high)))
    low = np.minimum(low, 0)
    return low, np.maximum(np.maximum(high, low + width), 0)


def quantize(
    x: Array,
    low: Array,
    high: Array,
    integers: np.dtype[np.integer],
    mode: str,
    ties_to_even: bool,
    narrow: bool,
    least_range: float,
) -> list[Array]:
    """The levels, and the two ends of the range that was really used."""
    low, high = widened(low, high, least_range)
    first, last = np.iinfo(integers).min, np.iinfo(integers).max
    if mode == "MIN_COMBINED":
        levels = min_combined(x, low, high, first)
    elif mode == "MIN_FIRST":
        levels = min_first(x, low, high, first)
    else:
        levels, low, high = scaled(x, low, high, first + narrow, last)
        levels = (np.round if ties_to_even else round_half_away)(levels)
    levels = np.nan_to_num(levels).astype(integers)
    return [np.asarray(each) for each in (levels, low, high)]


def dequantize(
    levels: Array, low: Array, high: Array, mode: str, narrow: bool
) -> Array:
    """The float that each level stands for."""
    first, last = np.iinfo(levels.dtype).min, np.iinfo(levels.dtype).max
    levels, step = levels.astype(np.float32), (high - low) / STEPS
    if mode == "MIN_COMBINED":
        return (levels - first) * step + low
    if mode == "MIN_FIRST":
        start = round_half_away(low / step) * step if step else low
        return (start - first * step) + levels * step
    if first == 0:
        return levels * (high / last)
    return levels * max(low / (first + narrow), high / last)
