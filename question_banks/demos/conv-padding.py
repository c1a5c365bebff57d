"""See what each padding does to a convolution.

The image and the filter are all ones, so each output counts the real
pixels under its window. A count below the filter's area means that
the window hung over a border of zeros.
"""

import itertools

import tensorflow as tf

SIZE = 4  # knob: the height and width of the image (3 to 5)
FILTER = 3  # knob: the height and width of the filter (1 to 3)
STRIDE = 1  # knob: the step between windows (1 to 3)

image = tf.ones([1, SIZE, SIZE, 1])
weights = tf.ones([FILTER, FILTER, 1, 1])
# Before and after, for each of batch, height, width and channels.
PAIRS = [[0, 0], [2, 0], [1, 1], [0, 0]]


def main():
    print(
        f"A {SIZE}x{SIZE} image, a {FILTER}x{FILTER} filter, "
        f"stride {STRIDE}:\n"
    )
    paddings = {"VALID": "VALID", "SAME": "SAME", "explicit": PAIRS}
    show({name: conv2d(how) for name, how in paddings.items()})
    print("VALID adds no border. SAME adds enough for size / stride")
    print(f"windows. The explicit one is {PAIRS}.\n")

    print(f"{'padding=':18}{'tf.nn.conv2d':23}tf.raw_ops.Conv2D")
    for word in ("SAME", "VALID", "EXPLICIT", "FULL"):
        wrapper, raw = attempt(conv2d, word), attempt(raw_conv2d, word)
        print(f"  {word!r:16}{wrapper:23}{raw}")


def conv2d(padding):
    return tf.nn.conv2d(image, weights, STRIDE, padding)


def raw_conv2d(padding):
    """The raw op takes a word, and the amounts in a flat list."""
    amounts = [amount for pair in PAIRS for amount in pair]
    return tf.raw_ops.Conv2D(
        input=image,
        filter=weights,
        strides=[1, STRIDE, STRIDE, 1],
        padding=padding,
        explicit_paddings=amounts if padding == "EXPLICIT" else [],
    )


def attempt(convolve, padding):
    try:
        convolve(padding)
    except (ValueError, tf.errors.InvalidArgumentError) as error:
        return type(error).__name__
    return "accepted"


def show(outputs):
    columns = []
    for name, output in outputs.items():
        grid = output.numpy()[0, :, :, 0].astype(int)
        rows = ["  " + " ".join(map(str, row)) for row in grid]
        columns.append([f"{name}: {len(grid)}x{len(grid[0])}", *rows])
    for line in itertools.zip_longest(*columns, fillvalue=""):
        print("".join(f"{text:20}" for text in line).rstrip())
    print()


def picture(padding):
    return {
        "kind": "window",
        "input": image[0, :, :, 0],
        "output": conv2d(padding)[0, :, :, 0],
        "size": FILTER,
        "stride": STRIDE,
        "padding": padding[1:3] if padding is PAIRS else padding,
        "reduce": "sum",
        "weights": weights[:, :, 0, 0],
        "border": 0,
    }


PICTURES = {
    "VALID": lambda: picture("VALID"),
    "SAME": lambda: picture("SAME"),
    "explicit": lambda: picture(PAIRS),
}
SOURCES = [
    "reference_impl.kernels.windows:border",
    "reference_impl.kernels.conv:conv2d",
    "reference_impl.api.images.convolution:raw_conv2d",
    "reference_impl.api.images.windows:any_padding",
]

if __name__ == "__main__":
    main()
