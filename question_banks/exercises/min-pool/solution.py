import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def overhang(length, size, stride):
    outputs = math.ceil(length / stride)
    total = max((outputs - 1) * stride + size - length, 0)
    return total // 2, total - total // 2


def min_pool(image, size, stride, padding):
    if padding == "SAME":
        pads = [overhang(n, size, stride) for n in image.shape]
        image = np.pad(image, pads, constant_values=np.inf)
    windows = sliding_window_view(image, (size, size))
    return windows[::stride, ::stride].min(axis=(2, 3))
