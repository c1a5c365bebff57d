"""Compare every pair of rows with matmul.

matmul multiplies the last two axes, and takes the rest as a batch.
It sums as it goes, so it needs no tensor of all the differences.
"""

import math

import tensorflow as tf

BATCH = 8  # knob: sequences in the batch (1 to 16)
WIDTH = 64  # knob: numbers in each row (2 to 256)


def main():
    q, k = numbers(BATCH, 10), numbers(BATCH, 12)
    print("q is", q.shape, "and k is", k.shape)
    flipped = tf.transpose(k)
    try:
        product = tf.matmul(q, flipped).shape
    except tf.errors.InvalidArgumentError:
        product = "InvalidArgumentError"
    print("  tf.transpose(k) is", flipped.shape, "and gives", product)
    scores = tf.matmul(q, k, transpose_b=True)
    print("  transpose_b=True gives", scores.shape)
    mixed = tf.matmul(q, tf.reshape(k, [BATCH, WIDTH, 12]))
    print("  reshaping k gives", mixed.shape, end=", and ")
    print("the same scores:", bool(tf.reduce_all(mixed == scores)))

    a, b = numbers(20), numbers(50)
    print("\nSquared distances between", a.shape, "and", b.shape)
    print("  cells in the differences:", int(tf.size(gaps(a, b))))
    print("  cells in the product:", int(tf.size(by_matmul(a, b))))
    same = tf.reduce_all(by_broadcast(a, b) == by_matmul(a, b))
    print("  the results agree:", bool(same))

    a, b = tf.constant([[1000.01]]), tf.constant([[1000.03]])
    print("\nTwo points, near 1000 and 0.02 apart:")
    show("by broadcasting", by_broadcast(a, b))
    show("by matmul", by_matmul(a, b))
    show("clamped at 0", tf.maximum(by_matmul(a, b), 0))
    show("centred first", by_matmul(a - 1000, b - 1000))


def gaps(a, b):
    return a[:, tf.newaxis] - b[tf.newaxis]


def by_broadcast(a, b):
    return tf.reduce_sum(tf.square(gaps(a, b)), axis=-1)


def by_matmul(a, b):
    """(a - b)**2 is a**2 + b**2 - 2ab, until the terms are rounded."""
    a2 = tf.reduce_sum(tf.square(a), axis=1, keepdims=True)
    b2 = tf.reduce_sum(tf.square(b), axis=1)
    return a2 + b2 - 2 * tf.matmul(a, b, transpose_b=True)


def numbers(*sizes):
    """Small whole numbers, which float32 sums exactly."""
    cells = tf.range(math.prod(sizes) * WIDTH) % 7
    return tf.reshape(tf.cast(cells, tf.float32), [*sizes, WIDTH])


def show(label, squared):
    square, root = float(squared[0, 0]), float(tf.sqrt(squared)[0, 0])
    print(f"  {label:17}squared {square:7.4f}   distance {root:.2f}")


SOURCES = [
    "reference_impl.api.reductions:matrix_product",
    "reference_impl.api.shapes:transpose",
]

if __name__ == "__main__":
    main()
