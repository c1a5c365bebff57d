"""Min-pool an image.

`image` is a 2-D NumPy array of floats. Give the minimum of each `size`
by `size` window, with windows `stride` apart, by TensorFlow's rules:

- `"VALID"`: only the windows that lie wholly inside the image.
- `"SAME"`: `ceil(length / stride)` windows along each axis. If they
  fit, they start at the first cell. If not, they overhang both ends
  equally, with an odd cell going at the far end. Cells outside the
  image do not count.

Use NumPy or plain Python.
"""


def min_pool(image, size, stride, padding):
    raise NotImplementedError
