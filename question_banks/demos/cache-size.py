"""Work out how large a cache will be.

A cache keeps whole tensors, uncompressed, and never evicts one. Its
size is the bytes of an element times the elements that reach it.
"""

import zlib

import numpy as np
import tensorflow as tf

SIDE = 100  # knob: height and width after resizing (16 to 256)
IMAGES = 50000  # knob: images in the full dataset (1000 to 1000000)
REPEATS = 10  # knob: passes made by repeat (2 to 20)

SAMPLE = 4
STORED_SIDE = 160


def main():
    files = tf.data.Dataset.from_tensor_slices(compressed_images())
    decoded = files.map(decode)
    resized = decoded.map(lambda x: tf.image.resize(x, [SIDE, SIDE]))
    rounded = resized.map(lambda x: tf.cast(tf.round(x), tf.uint8))

    print(f"Measured on {SAMPLE} images, and scaled to {IMAGES:,}:")
    print(f"{'cache after':<14}{'dtype':<9}{'bytes each':>10}{'GB':>9}")
    measure("reading", files)
    measure("decoding", decoded)
    measure("resizing", resized)
    measure("casting back", rounded)

    print(f"\n{SAMPLE} rows, repeated {REPEATS} times:")
    loads = tf.Variable(0)
    rows = tf.data.Dataset.range(SAMPLE)
    rows = rows.map(lambda _: loads.assign_add(1))
    for name, dataset in {
        "cache().repeat()": rows.cache().repeat(REPEATS),
        "repeat().cache()": rows.repeat(REPEATS).cache(),
    }.items():
        loads.assign(0)
        list(dataset)
        # Each load has its own number, so a replay shows what was kept.
        kept = {int(number) for number in dataset}
        print(f"  {name}: {int(loads)} loads, {len(kept)} rows kept")


def measure(name, dataset):
    kept = dataset.cache().as_numpy_iterator()
    each = sum(np.asarray(image).nbytes for image in kept) // SAMPLE
    dtype = dataset.element_spec.dtype.name
    print(f"{name:<14}{dtype:<9}{each:10,}{each * IMAGES / 1e9:9.2f}")


def decode(blob):
    raw = tf.io.decode_compressed(blob, "ZLIB")
    pixels = tf.io.decode_raw(raw, tf.uint8)
    return tf.reshape(pixels, [STORED_SIDE, STORED_SIDE, 3])


def compressed_images():
    shape = SAMPLE, STORED_SIDE, STORED_SIDE, 3
    pixels = np.random.default_rng(0).integers(0, 2, shape, np.uint8)
    return [zlib.compress(image.tobytes(), 1) for image in pixels]


SOURCES = [
    "reference_impl.pipeline.cache:MemoryDraft",
    "reference_impl.pipeline.repeat:Repeat",
]

if __name__ == "__main__":
    main()
