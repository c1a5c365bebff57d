"""Slide a window along a series.

Each window is a small dataset, until batch makes a tensor of it. shift
is the step from one window to the next, and is the size unless you give
it. stride is the step between the elements inside a window.
"""

import tensorflow as tf

SIZE = 3  # knob: elements in a window (2 to 4)
STEP = 2  # knob: the shift, or the stride (1 to 3)

series = tf.data.Dataset.range(8)


def main():
    window = next(iter(series.window(SIZE)))
    print(f"An element of range(8).window({SIZE})")
    print("  is a tensor: ", isinstance(window, tf.Tensor))
    print("  is a dataset:", isinstance(window, tf.data.Dataset))
    print("  yields:", *[int(x) for x in window])

    print("\nAs tensors, after flat_map and batch")
    show()
    show(shift=STEP)
    show(shift=STEP, drop_remainder=True)
    show(stride=STEP, drop_remainder=True)
    show(shift=1, stride=STEP, drop_remainder=True)


def show(**settings):
    windows = series.window(SIZE, **settings)
    tensors = windows.flat_map(lambda window: window.batch(SIZE))
    named = [f"{name}={value}" for name, value in settings.items()]
    print(f"window({', '.join([str(SIZE), *named])})")
    print(" ", *[tensor.numpy() for tensor in tensors])


SOURCES = [
    "reference_impl.pipeline.window:Window",
    "reference_impl.api.data.windows:_WindowDataset",
]

if __name__ == "__main__":
    main()
