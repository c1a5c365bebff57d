"""Choose where the cache goes.

Steps before a cache run once, and steps after it run in every epoch.
The cache keeps all that reaches it, in the form in which it arrives.
"""

from collections import Counter

import tensorflow as tf

IMAGES = 8  # knob: images in the dataset (6 to 40)
EPOCHS = 3  # knob: passes over the data (2 to 6)
WORKERS = 4  # knob: workers that share the images (2 to 6)

calls = Counter()


def main():
    print(f"{IMAGES} images, {EPOCHS} epochs. Calls of each step:")
    names = "".join(f"{step.__name__:>10}" for step in STEPS)
    print(f"{'cache after':<12}{names}  bytes kept  versions")
    for place in range(1, len(STEPS) + 1):
        try_cache(STEPS[:place], STEPS[place:])
    print("Versions are the different images that training saw.")

    print(f"\nImages kept by the caches of {WORKERS} workers:")
    images = tf.data.Dataset.range(IMAGES).map(decode)
    early = [cache_then_shard(images, i) for i in range(WORKERS)]
    late = [shard_then_cache(images, i) for i in range(WORKERS)]
    print("  cache().shard():", early, "in all", sum(early))
    print("  shard().cache():", late, "in all", sum(late))


def try_cache(before, after):
    calls.clear()
    cached = mapped(tf.data.Dataset.range(IMAGES), before).cache()
    epochs = mapped(cached, after).repeat(EPOCHS)
    seen = {image.numpy().tobytes() for image in epochs}
    counts = "".join(f"{calls[step.__name__]:10}" for step in STEPS)
    kept = sum(image.numpy().nbytes for image in cached)
    print(f"{before[-1].__name__:<12}{counts}{kept:12}{len(seen):10}")


def cache_then_shard(images, index):
    cached = images.cache()
    list(cached.shard(WORKERS, index))
    return replayed(cached)


def shard_then_cache(images, index):
    cached = images.shard(WORKERS, index).cache()
    list(cached)
    return replayed(cached)


def replayed(cached):
    """How many images come out without being decoded."""
    calls.clear()
    return len(list(cached)) - calls["decode"]


def decode(index):
    return counted("decode", tf.fill([8, 8], tf.cast(index, tf.uint8)))


def shrink(image):
    return counted("shrink", image[::2, ::2])


def to_float(image):
    return counted("to_float", tf.cast(image, tf.float32))


def add_noise(image):
    return counted("add_noise", image + tf.random.uniform([4, 4]))


def counted(name, image):
    def count(pixels):
        calls[name] += 1
        return pixels

    result = tf.numpy_function(count, [image], image.dtype)
    return tf.ensure_shape(result, image.shape)


def mapped(dataset, steps):
    for step in steps:
        dataset = dataset.map(step)
    return dataset


STEPS = [decode, shrink, to_float, add_noise]
SOURCES = [
    "reference_impl.pipeline.cache:MemoryCache.open",
    "reference_impl.pipeline.cache:Recording",
]

if __name__ == "__main__":
    main()
