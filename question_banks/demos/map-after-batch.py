"""Check a map that you moved after batch.

The function now gets one more axis, in front. Arithmetic does not
mind. Reductions, axes, decoders and random draws all do.
"""

import numpy as np
import tensorflow as tf

SIZE = 4  # knob: rows in a batch (2 to 8)

table = np.arange(1, 25, dtype=np.float32).reshape(8, 3)
rows = tf.data.Dataset.from_tensor_slices(table)


def main():
    print(f"Does batch({SIZE}).map(f) equal map(f).batch({SIZE})?")
    compare("x / 255", lambda x: x / 255)
    compare("x - tf.reduce_mean(x)", lambda x: x - tf.reduce_mean(x))
    compare("x[::-1]", lambda x: x[::-1])
    compare("x[..., ::-1]", lambda x: x[..., ::-1])

    print("\nPreparing 8 PNG images of different sizes")
    prepare("batch decode resize scale")
    prepare("decode batch resize scale")
    prepare("decode resize scale batch")
    prepare("decode resize batch scale")

    print("\nDifferent shades among 8 black images, after brightening")
    black = tf.data.Dataset.from_tensors(tf.zeros([1, 1, 1])).repeat(8)
    tf.random.set_seed(1)
    count("map, then batch", black.map(brighten).batch(SIZE))
    count("batch, then map", black.batch(SIZE).map(brighten))
    count("one draw per row", black.batch(SIZE).map(brighten_each))


def compare(title, f):
    before = np.concatenate(list(rows.map(f).batch(SIZE)))
    after = np.concatenate(list(rows.batch(SIZE).map(f)))
    print(f"  {title:<24}{np.allclose(before, after)}")


def prepare(order):
    runs = []

    def note(x):
        runs.append(x)
        return x

    def scale(x):
        return tf.numpy_function(note, [x], tf.float32) / 255

    steps = {
        "decode": lambda ds: ds.map(tf.io.decode_png),
        "resize": lambda ds: ds.map(resize),
        "scale": lambda ds: ds.map(scale),
        "batch": lambda ds: ds.batch(SIZE),
    }
    images = (tf.ones([n, n, 3], tf.uint8) for n in range(1, 9))
    pngs = [tf.io.encode_png(image) for image in images]
    dataset = tf.data.Dataset.from_tensor_slices(pngs)
    try:
        for step in order.split():
            dataset = steps[step](dataset)
        list(dataset)
        print(f"  {order}   runs of scale: {len(runs)}")
    except (ValueError, tf.errors.InvalidArgumentError) as error:
        print(f"  {order}   {type(error).__name__}")


def resize(images):
    return tf.image.resize(images, [2, 2])


def brighten(images):
    return tf.image.random_brightness(images, 0.5)


def brighten_each(images):
    shape = [tf.shape(images)[0], 1, 1, 1]
    return images + tf.random.uniform(shape, -0.5, 0.5)


def count(title, batches):
    shades = np.unique(np.concatenate(list(batches)))
    print(f"  {title:<24}{len(shades)}")


SOURCES = [
    "reference_impl.pipeline.map:Map",
    "reference_impl.pipeline.batch:Batch",
    "reference_impl.api.images.augmentation:random_brightness",
]

if __name__ == "__main__":
    main()
