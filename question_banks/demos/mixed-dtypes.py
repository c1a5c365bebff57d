"""Do arithmetic on mixed dtypes.

Two tensors must have one dtype. A value that is no tensor yet is
converted to the tensor's dtype, even if that loses its fraction.
"""

import numpy as np
import tensorflow as tf

RIGHT = 3  # knob: right predictions, out of four (0 to 4)


def main():
    x = tf.constant([2.0, 4.0])
    print("x is float32:", x.numpy().tolist())
    show("x * 2", lambda: x * 2)
    show("x * tf.constant(2)", lambda: x * tf.constant(2))
    show("x * np.ones(2)", lambda: x * np.ones(2))
    show("x / tf.shape(x)[0]", lambda: x / tf.shape(x)[0])

    n = tf.constant([10, 10])
    weights = np.array([0.5, 1.5])
    print("\nn is int32:", n.numpy().tolist(), "and weights:", weights)
    show("n * 0.5", lambda: n * 0.5)
    show("n * weights", lambda: n * weights)
    show("n * tf.constant(weights)", lambda: n * tf.constant(weights))
    floats = tf.cast(n, tf.float32)
    show("n as float32 * weights", lambda: floats * weights)

    hits = tf.range(4) < RIGHT
    print("\nhits:", hits.numpy().tolist())
    show("their mean as int32", lambda: mean(hits, tf.int32))
    show("their mean as float32", lambda: mean(hits, tf.float32))


def mean(hits, dtype):
    return tf.reduce_mean(tf.cast(hits, dtype))


def show(label, compute):
    try:
        value = compute()
        result = f"{value.dtype.name:9}{value.numpy().tolist()}"
    except (TypeError, tf.errors.InvalidArgumentError) as error:
        result = type(error).__name__
    print(f"  {label:28}{result}")


SOURCES = [
    "reference_impl.graph.literals:to_array",
    "reference_impl.graph.convert:convert_to_tensor",
    "reference_impl.kernels.reduce:reduce_mean",
]

if __name__ == "__main__":
    main()
