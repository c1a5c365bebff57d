"""See where SAME pads when there is a stride.

SAME adds just enough for size / stride windows, rounded up. If that
is an odd number of cells, the spare one goes at the end.
"""

import tensorflow as tf

LENGTH = 4  # knob: cells in the row (3 to 8)
STRIDE = 2  # knob: the step between windows (1 to 3)

PADDINGS = {
    "VALID": "VALID",
    "SAME": "SAME",
    "one each side": [[0, 0], [0, 0], [1, 1], [0, 0]],
}


def main():
    row = tf.range(1.0, LENGTH + 1.0)
    print(f"Windows of 3 on {row.numpy()}, stride {STRIDE}")
    for name, padding in PADDINGS.items():
        # Each filter copies one cell, so the output is the window.
        seen = convolve(row, tf.eye(3), padding).tolist()
        sums = convolve(row, tf.ones([3, 1]), padding)[:, 0].tolist()
        cells = " ".join("".join(map(str, each)) for each in seen)
        print(f"  {name:15}sees {cells}")
        print(f"  {'':15}sums {sums}")

    print(f"\nOutput width, for a filter of 7 and stride {STRIDE}:")
    print(f"  {'input':>6}{'SAME':>6}{'VALID':>7}")
    for width in (74, 75, 76):
        same, valid = (
            len(convolve(tf.ones([width]), tf.ones([7, 1]), padding))
            for padding in ("SAME", "VALID")
        )
        print(f"  {width:6}{same:6}{valid:7}")


def convolve(row, filters, padding):
    image = tf.reshape(row, [1, 1, -1, 1])
    filters = filters[tf.newaxis, :, tf.newaxis, :]
    output = tf.nn.conv2d(image, filters, STRIDE, padding)
    return output.numpy()[0, 0].round().astype(int)


SOURCES = [
    "reference_impl.kernels.windows:border",
    "reference_impl.kernels.windows:window_count",
    "reference_impl.kernels.conv:conv2d",
]

if __name__ == "__main__":
    main()
