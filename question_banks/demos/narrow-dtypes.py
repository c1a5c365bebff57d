"""Lose a value in a dtype that is too narrow.

Integers wrap round, and floats round. Neither raises an error, and a
cast afterwards cannot bring the value back.
"""

import tensorflow as tf

DARKEST = -128  # knob: the first pixel of the int8 row (-128 to 127)
SECONDS = 1  # knob: seconds after the time 1700000000 (0 to 1000)


def main():
    after = tf.constant([10, 200], tf.uint8)
    before = tf.constant([20, 100], tf.uint8)
    print("uint8 pixels go from", before.numpy(), "to", after.numpy())
    show("subtract, then cast", wide(after - before))
    show("cast, then subtract", wide(after) - wide(before))

    row = tf.constant([DARKEST, 5, 3, 7], tf.int8)
    print("\nThe least of each pair, in int8:", row.numpy().tolist())
    show("-row", -row)
    show("-max_pool(-row)", -max_pool(-row))
    show("-1 - max_pool(-1 - row)", -1 - max_pool(-1 - row))

    stamp = 1_700_000_000.0 + SECONDS
    print("\nA Python float:", stamp)
    show("tf.constant(stamp)", tf.constant(stamp))
    show("tf.cast(stamp, tf.float64)", tf.cast(stamp, tf.float64))
    exact = tf.constant(stamp, tf.float64)
    show("tf.constant(stamp, tf.float64)", exact)


def wide(x):
    return tf.cast(x, tf.int32)


def max_pool(row):
    image = tf.reshape(row, [1, 1, -1, 1])
    pooled = tf.nn.max_pool2d(image, [1, 2], [1, 2], "VALID")
    return tf.reshape(pooled, [-1])


def show(label, value):
    print(f"  {label:33}{value.dtype.name:9}{value.numpy().tolist()}")


SOURCES = [
    "reference_impl.api.elementwise:cast",
    "reference_impl.graph.literals:_default_dtype",
    "reference_impl.kernels.pool:max_pool",
]

if __name__ == "__main__":
    main()
