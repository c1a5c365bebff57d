"""Keep augmentation random.

A cache replays whatever was drawn before it. Python's and NumPy's
random numbers are drawn just once, while map traces its function.
"""

import numpy as np
import tensorflow as tf

IMAGES = 8  # knob: images in the dataset (2 to 200)
EPOCHS = 5  # knob: passes over the data (2 to 50)


def main():
    blank = tf.zeros([IMAGES, 2, 2, 1], tf.float64)
    images = tf.data.Dataset.from_tensor_slices(blank)
    print(f"{IMAGES} images get noise in each of {EPOCHS} epochs, so")
    print(f"training should see {IMAGES * EPOCHS} different draws.\n")

    count("cache().map(tf_noise)", images.cache().map(tf_noise))
    count("map(tf_noise).cache()", images.map(tf_noise).cache())
    count("map(numpy_noise)", images.map(numpy_noise))
    count("map(wrapped_numpy_noise)", images.map(wrapped_numpy_noise))


def tf_noise(image):
    return image + tf.random.uniform([], dtype=tf.float64)


def numpy_noise(image):
    return image + np.random.uniform()


def wrapped_numpy_noise(image):
    return tf.numpy_function(numpy_noise, [image], tf.float64)


def count(name, dataset):
    seen = {image.numpy().tobytes() for image in dataset.repeat(EPOCHS)}
    print(f"{name:<25}{len(seen):>4} different")


SOURCES = [
    "reference_impl.pipeline.cache:MemoryCache.open",
    "reference_impl.graph.op:Graph.capture",
    "reference_impl.graph.tracing:Trace.replay",
]

if __name__ == "__main__":
    main()
