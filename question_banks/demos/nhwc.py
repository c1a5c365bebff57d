"""See which axes an image op slides along.

conv2d and max_pool2d read (batch, height, width, channels), or NHWC,
unless told otherwise. Channels-first input does not always fail.
"""

import tensorflow as tf


def main():
    images = tf.zeros([8, 32, 50, 3])
    layouts = {
        "NHWC": images,
        "NCHW": tf.transpose(images, [0, 3, 1, 2]),
    }
    print("Eight RGB images, 32 high and 50 wide.")

    print("\nconv2d, with 16 filters of 3x3 pixels and 3 channels:")
    filters = tf.zeros([3, 3, 3, 16])
    show(layouts, lambda x: tf.nn.conv2d(x, filters, 1, "VALID"))

    print("\nmax_pool2d, which should halve the height and width:")
    show(layouts, lambda x: tf.nn.max_pool2d(x, 2, 2, "VALID"))
    print("That pooled the channels, and left the width alone.")


def show(layouts, op):
    for layout, images in layouts.items():
        try:
            result = op(images).shape
        except tf.errors.OpError as error:
            result = type(error).__name__
        print(f"  stored as {layout}: {images.shape} -> {result}")


SOURCES = [
    "reference_impl.kernels.windows:windows",
    "reference_impl.kernels.conv:conv2d",
]

if __name__ == "__main__":
    main()
