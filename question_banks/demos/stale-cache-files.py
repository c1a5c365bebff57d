"""Get old rows from a cache file.

A file cache is known by its path alone. Once it is complete, any
pipeline with that path is served its rows, if dtypes and shapes fit.
"""

import os
import tempfile

import tensorflow as tf

SCALE = 10  # knob: the scale after the edit (2 to 100)
BATCH = 4  # knob: the batch size after the edit (3 to 12)

folder = tempfile.TemporaryDirectory()


def main():
    print("map(x * scale).cache(path).map(x + scale)")
    print("  scale 1:", values(scaled(1, "rows")))
    print(f"  scale {SCALE}, same path:", values(scaled(SCALE, "rows")))
    print(f"  scale {SCALE}, new path:", values(scaled(SCALE, "new")))

    print("\nTraining rows count from 0, and validation rows from 100")
    train = tf.data.Dataset.range(6)
    valid = tf.data.Dataset.range(100, 102)
    print("  training:", values(cached(train, "data")))
    print("  validation, same path:", values(cached(valid, "data")))
    print("  validation, own path:", values(cached(valid, "valid")))

    print("\nrange(12).batch(size).cache(path), always the same path")
    for size in (2, BATCH):
        batches = cached(tf.data.Dataset.range(12).batch(size), "b")
        sizes = [len(batch) for batch in batches]
        print(f"  size {size}: len is {len(batches)}, sizes {sizes}")
    fixed = tf.data.Dataset.range(12).batch(BATCH, drop_remainder=True)
    try:
        list(cached(fixed, "b"))
    except tf.errors.InvalidArgumentError as error:
        print("  with drop_remainder=True:", type(error).__name__)


def scaled(scale, name):
    rows = tf.data.Dataset.range(3).map(lambda x: x * scale)
    return cached(rows, name).map(lambda x: x + scale)


def cached(dataset, name):
    return dataset.cache(os.path.join(folder.name, name))


def values(dataset):
    return [int(x) for x in dataset]


SOURCES = [
    "reference_impl.pipeline.file_cache:FileCache.open",
    "reference_impl.api.data.performance:checked",
]

if __name__ == "__main__":
    with folder:
        main()
