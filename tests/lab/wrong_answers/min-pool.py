# Fails: padding depends on the stride
import numpy as np


def min_pool(image, size, stride, padding):
    if padding == "SAME":
        image = np.pad(image, ((size - 1) // 2, size // 2), constant_values=np.inf)
    rows, columns = (range(0, length - size + 1, stride) for length in image.shape)
    return [[image[r : r + size, c : c + size].min() for c in columns] for r in rows]
