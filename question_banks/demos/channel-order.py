"""Move from channels first to channels last.

transpose moves values with their axes. reshape keeps the values in
order, and only cuts them up anew. Both can give the shape you want.
"""

import tensorflow as tf

FILTERS = 16  # knob: filters in the convolution (1 to 64)


def main():
    planes = tf.constant([[[1, 2]], [[10, 20]], [[100, 200]]])
    print("Red, green and blue planes:", planes.numpy().tolist())
    pixels = tf.transpose(planes, [1, 2, 0])
    show("pixels by transpose", pixels[0])
    show("pixels by reshape", tf.reshape(planes, pixels.shape)[0])

    images = tf.ones([1, 8, 8, 3])
    print(f"\n{FILTERS} filters of 5x5, on images of", images.shape)
    theirs = tf.ones([FILTERS, 3, 5, 5])
    convolve("out, in, height, width", images, theirs)
    ours = tf.transpose(theirs, [2, 3, 1, 0])
    convolve("height, width, in, out", images, ours)

    print("\nA dense unit was trained, channels first, to sum the red:")
    weights = tf.constant([1, 1, 0, 0, 0, 0])
    dense("as trained", planes, weights)
    dense("channels last", pixels, weights)
    moved = tf.transpose(tf.reshape(weights, planes.shape), [1, 2, 0])
    dense("weights moved too", pixels, tf.reshape(moved, [-1]))


def convolve(layout, images, filters):
    try:
        result = tf.nn.conv2d(images, filters, 1, "SAME").shape
    except tf.errors.InvalidArgumentError:
        result = "InvalidArgumentError"
    print(f"  {layout}  {filters.shape} -> {result}")


def dense(label, features, weights):
    flat = tf.reshape(features, [-1])
    total = int(tf.reduce_sum(flat * weights))
    print(f"  {label:19}{flat.numpy()} . {weights.numpy()} = {total}")


def show(label, value):
    print(f"  {label:21}{value.numpy().tolist()}")


SOURCES = [
    "reference_impl.api.shapes:transpose",
    "reference_impl.api.shapes:reshape",
    "reference_impl.kernels.conv:conv2d",
]

if __name__ == "__main__":
    main()
