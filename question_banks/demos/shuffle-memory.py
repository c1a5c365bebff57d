"""Count what a shuffle buffer holds.

The buffer is filled before anything comes out, and its size counts
whatever reaches it: file names, decoded images or whole batches.
"""

import tensorflow as tf

BUFFER = 10  # knob: elements in the buffer (2 to 50)
BATCH = 8  # knob: images in a batch (2 to 32)

IMAGE_MB = 224 * 224 * 3 * 4 / 1e6  # As float32.
decoded = []


def main():
    names = tf.data.Dataset.range(100_000)
    # Or TensorFlow reads ahead of its own accord.
    plain = tf.data.Options()
    plain.experimental_optimization.apply_default_optimizations = False
    names = names.with_options(plain)
    images = names.map(decode)

    print(f"The buffer holds {BUFFER} elements, and a batch {BATCH}.")
    print(f"An image of 224 x 224 x 3 floats takes {IMAGE_MB:.1f} MB.")
    print("\nDecoded by the time that the first batch comes out:")
    for title, dataset in {
        "shuffle, decode, batch": (
            names.shuffle(BUFFER).map(decode).batch(BATCH)
        ),
        "decode, shuffle, batch": images.shuffle(BUFFER).batch(BATCH),
        "decode, batch, shuffle": images.batch(BATCH).shuffle(BUFFER),
    }.items():
        decoded.clear()
        next(iter(dataset))
        size = f"{len(decoded) * IMAGE_MB:.1f} MB"
        print(f"  {title}{len(decoded):>7} images{size:>11}")


def decode(name):
    """A stand-in, which only counts its calls."""

    def count(name):
        decoded.append(name)
        return name

    return tf.numpy_function(count, [name], tf.int64)


SOURCES = [
    "reference_impl.pipeline.shuffle:Shuffle",
    "reference_impl.pipeline.batch:Batch",
]

if __name__ == "__main__":
    main()
