"""Follow an image's shape, dtype and range.

convert_image_dtype rescales integers, and leaves floats as they are.
resize returns floats without rescaling. So their order matters.
"""

import tensorflow as tf

TOP = 1  # knob: rows to add above the image (0 to 9)
BOTTOM = 1  # knob: rows to add below it (0 to 9)
LEFT = 1  # knob: columns to add on its left (0 to 9)
RIGHT = 1  # knob: columns to add on its right (0 to 9)

white = tf.constant(255, tf.uint8, shape=[4, 6, 3])


def convert(image):
    return tf.image.convert_image_dtype(image, tf.float32)


def resize(image):
    return tf.image.resize(image, [8, 8])


def pad(image):
    """One pair for each axis: cells before it, and cells after."""
    return tf.pad(image, [[TOP, BOTTOM], [LEFT, RIGHT], [0, 0]])


def transpose(image):
    return tf.transpose(image, [2, 0, 1])


def main():
    show("A white image", white)
    follow("The right order", convert, resize, pad, transpose)
    follow("Resized too early", resize, convert)
    follow("Transposed too early", transpose, resize)

    amounts = [[1, 2], [0, 4], [0, 0]]
    print(f"\nThe white image, padded with {amounts}:")
    show("  pad", tf.pad(white, amounts))


def follow(title, *steps):
    print(f"\n{title}:")
    image = white
    for step in steps:
        image = step(image)
        show(f"  {step.__name__}", image)


def show(label, image):
    shape, dtype = str(image.shape), image.dtype.name
    brightest = float(tf.reduce_max(image))
    print(f"{label:16}{shape:14}{dtype:10}white is {brightest:g}")


SOURCES = [
    "reference_impl.kernels.colour:convert",
    "reference_impl.kernels.resize:bilinear",
    "reference_impl.kernels.pad:pad",
]

if __name__ == "__main__":
    main()
