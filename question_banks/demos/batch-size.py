"""Batch first, and pay for fewer calls.

Every call of a mapped function has a fixed cost, whatever its input's
size. One call for a whole batch shares that cost among its rows, until
the arithmetic itself is all that is left.
"""

import numpy as np
import tensorflow as tf

SIZE = 16  # knob: rows in a batch (1 to 4096)
ROWS = 4096  # knob: rows in the dataset (1 to 50000)
WIDTH = 64  # knob: numbers in a row (1 to 1024)

table = np.random.default_rng(0).random((ROWS, WIDTH), np.float32)


def main():
    print(f"Scaling {ROWS} rows of {WIDTH} numbers.\n")
    one_by_one = show(f"map(f).batch({SIZE})", map_then_batch)
    at_once = show(f"batch({SIZE}).map(f)", batch_then_map)
    print("The same numbers:", np.array_equal(one_by_one, at_once))


def show(title, pipeline):
    shapes = []

    def note(x):
        shapes.append(x.shape)
        return x

    def watched(x):
        return scale(tf.numpy_function(note, [x], tf.float32))

    batches = list(pipeline(watched).as_numpy_iterator())
    print(title)
    print(f"  calls of f: {len(shapes)}")
    print(f"  its first input has the shape {shapes[0]}\n")
    return np.concatenate(batches)


def scale(x):
    return tf.maximum(x * 2.0 - 1.0, 0.0)


def rows():
    options = tf.data.Options()
    # Or TensorFlow would fuse the map and the batch, and add threads.
    optimization = options.experimental_optimization
    optimization.apply_default_optimizations = False
    dataset = tf.data.Dataset.from_tensor_slices(table)
    return dataset.with_options(options)


def map_then_batch(function):
    return rows().map(function).batch(SIZE)


def batch_then_map(function):
    return rows().batch(SIZE).map(function)


VARIANTS = {
    "map, then batch": lambda: map_then_batch(scale),
    "batch, then map": lambda: batch_then_map(scale),
}
SWEEP_VALUES = {"SIZE": [1, 2, 4, 8, 16, 64, 256, 1024, 4096]}
WORKLOAD = f"Real work: scaling {ROWS} rows of {WIDTH} numbers."
SOURCES = [
    "reference_impl.pipeline.map:Map",
    "reference_impl.pipeline.batch:Batch",
]

if __name__ == "__main__":
    main()
