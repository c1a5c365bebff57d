"""Convolution: a weighted sum of each window, for each of many filters.

With a window's cells laid out in one row, and a filter's weights in one
column, the whole convolution is a matrix product. As in TensorFlow, the
filter is not flipped, and the border is zeros.
"""

import numpy as np

from reference_impl.kernels.arrays import Array
from reference_impl.kernels.windows import (
    Padding,
    Pair,
    blocks,
    extract_patches,
    span,
    windowed_shape,
)


def conv2d(
    images: Array,
    filters: Array,
    stride: Pair,
    padding: Padding,
    dilation: Pair,
) -> Array:
    """`filters` is (height, width, channels in, channels out).

    The patches repeat each cell once for every window that it is in, so
    they are made for a few images at a time.
    """
    size, depth = filters.shape[:2], filters.shape[3]
    reach = span(size, dilation)
    *shape, _ = windowed_shape(images.shape, reach, stride, padding)
    weights = filters.reshape(-1, depth)
    result = np.empty((*shape, depth), images.dtype)
    for block in blocks(images):
        part = images[block]
        patches = extract_patches(part, size, stride, padding, dilation)
        rows = patches.reshape(-1, len(weights))
        np.matmul(rows, weights, out=result[block].reshape(-1, depth))
    return result
