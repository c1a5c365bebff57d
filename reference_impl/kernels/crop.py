"""Cutting a box out of an image, and putting an image into a frame.

The last three axes are (height, width, channel). A crop is a view, so it
copies nothing.
"""

import numpy as np

from reference_impl.kernels.arrays import Array
from reference_impl.kernels.windows import Pair


def check_fit(
    offset: int | None, inner: int | None, outer: int | None
) -> None:
    """One length lies within another, as far as the three are known."""
    if offset is not None and offset < 0:
        raise ValueError(f"the offset {offset} is negative")
    if any(size is not None and size <= 0 for size in (inner, outer)):
        raise ValueError("a height or a width must be above 0")
    if offset is None or inner is None or outer is None:
        return
    if offset + inner > outer:
        raise ValueError(f"{inner} pixels from {offset} on overrun {outer}")


def crop(images: Array, corner: Pair, size: Pair) -> Array:
    for axis in (0, 1):
        check_fit(corner[axis], size[axis], images.shape[axis - 3])
    (top, left), (height, width) = corner, size
    return images[..., top : top + height, left : left + width, :]


def frame(images: Array, corner: Pair, size: Pair) -> Array:
    """The images on a black ground of `size`."""
    *batch, height, width, channels = images.shape
    ground = np.zeros((*batch, *size, channels), images.dtype)
    crop(ground, corner, (height, width))[...] = images
    return ground


def crop_or_frame(images: Array, size: Pair) -> Array:
    """Keep the middle of an axis that is too long, and pad a short one."""
    height, width = images.shape[-3:-1]
    kept = min(height, size[0]), min(width, size[1])
    middle = crop(images, _centring(kept, (height, width)), kept)
    return frame(middle, _centring(kept, size), size)


def _centring(inner: Pair, outer: Pair) -> Pair:
    return (outer[0] - inner[0]) // 2, (outer[1] - inner[1]) // 2


def margin(length: int, fraction: float) -> int:
    """The pixels to take off each end, to leave at least `fraction`."""
    return int((length - length * fraction) / 2)


def central_crop(images: Array, fractions: tuple[float, float]) -> Array:
    height, width = images.shape[-3:-1]
    top, left = map(margin, (height, width), fractions)
    return images[..., top : height - top, left : width - left, :]


def crop_anywhere(x: Array, size: Array, draws: Array) -> Array:
    """A box of `size`, on every axis. Each draw picks one axis's offset."""
    spare = np.subtract(x.shape, size)
    if (spare < 0).any():
        raise ValueError(f"cannot crop {size.tolist()} from {x.shape}")
    offsets = draws % (spare + 1)
    return x[tuple(map(slice, offsets, offsets + size))]
