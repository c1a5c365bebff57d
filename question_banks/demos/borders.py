"""Compare a border from tf.pad with SAME.

A convolution takes its border for zeros, but a pool leaves its border
out. The cells that tf.pad adds are data, and every op counts them.
"""

import tensorflow as tf

VALUE = -6.0  # knob: the value of every pixel (-9 to 9)
BORDER = 4  # knob: samples to mirror on each side of a clip (1 to 5)


def main():
    row = tf.fill([1, 1, 3, 1], float(VALUE))
    print("Windows of 3 on", cells(row))
    print(f"  {'':22}{'SAME':24}tf.pad, then VALID")
    compare("conv2d", convolve, row)
    compare("avg_pool2d", avg_pool, row)
    compare("max_pool2d", max_pool, row)
    compare("max_pool2d after relu", max_pool, tf.nn.relu(row))

    print(f"\nMirror {BORDER} samples on each side of a clip:")
    for mode in ("REFLECT", "SYMMETRIC"):
        for length in (BORDER + 1, BORDER, BORDER - 1):
            clip = tf.range(length) + 1
            try:
                result = tf.pad(clip, [[BORDER, BORDER]], mode).numpy()
            except tf.errors.InvalidArgumentError:
                result = "InvalidArgumentError"
            print(f"  {mode:11}length {length}  {result}")


def convolve(x, padding):
    return tf.nn.conv2d(x, tf.ones([1, 3, 1, 1]), 1, padding)


def avg_pool(x, padding):
    return tf.nn.avg_pool2d(x, [1, 3], 1, padding)


def max_pool(x, padding):
    return tf.nn.max_pool2d(x, [1, 3], 1, padding)


def compare(label, op, x):
    padded = tf.pad(x, [[0, 0], [0, 0], [1, 1], [0, 0]])
    same, valid = cells(op(x, "SAME")), cells(op(padded, "VALID"))
    print(f"  {label:22}{same:24}{valid}")


def cells(x):
    return " ".join(f"{value:z.1f}" for value in x.numpy().ravel())


SOURCES = [
    "reference_impl.kernels.pool:avg_pool",
    "reference_impl.kernels.pool:max_pool",
    "reference_impl.kernels.conv:conv2d",
    "reference_impl.kernels.pad:pad",
]

if __name__ == "__main__":
    main()
