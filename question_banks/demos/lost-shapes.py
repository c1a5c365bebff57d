"""Give a callback's result its shape back.

The tracer cannot see into Python, so it knows nothing of the result's
shape, not even the rank. The values keep theirs. Say what you know.
"""

import tensorflow as tf

SIDE = 4  # knob: the height and width of the image (1 to 64)

images = tf.data.Dataset.from_tensors(tf.ones([SIDE, SIDE, 3]))


def main():
    loaded = images.map(through_python)
    print("The shape of a real element:", next(iter(loaded)).shape)

    print(f"\n{'':<28}{'static shape':<18}tf.image.resize")
    show("before the callback", images)
    show("after it", loaded)
    show("then tf.cast", loaded.map(lambda x: tf.cast(x, tf.float32)))
    show("then batch(1)", loaded.batch(1))
    show("then reshape to tf.shape", loaded.map(reshaped))
    show("then tf.ensure_shape", loaded.map(with_channels(3)))

    print("\ntf.ensure_shape with the wrong number of channels")
    try:
        list(loaded.map(with_channels(1)))
    except tf.errors.InvalidArgumentError as error:
        print("  iterating raises", type(error).__name__)


def through_python(image):
    return tf.py_function(lambda x: x, [image], tf.float32)


def reshaped(image):
    return tf.reshape(image, tf.shape(image))


def with_channels(channels):
    return lambda x: tf.ensure_shape(x, [None, None, channels])


def show(title, dataset):
    try:
        resized = dataset.map(lambda x: tf.image.resize(x, [2, 2]))
        result = resized.element_spec.shape
    except ValueError as error:
        result = type(error).__name__
    print(f"{title:<28}{dataset.element_spec.shape!s:<18}{result}")


SOURCES = [
    "reference_impl.api.callbacks:_apply",
    "reference_impl.graph.op:Op.outputs",
]

if __name__ == "__main__":
    main()
