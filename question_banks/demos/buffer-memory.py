"""Weigh what the buffers hold.

A buffer's size is a count of elements. Its memory is that count times
the size of an element at that point of the pipeline.
"""

import time

import tensorflow as tf

SIDE = 128  # knob: an image's height and width (8 to 192)
DEPTH = 10  # knob: batches that prefetch may hold (1 to 20)
SHUFFLE = 500  # knob: the shuffle buffer's size (1 to 1000)

BATCH = 32


def main():
    print(f"Images of {SIDE}x{SIDE}x3. The loop takes one element,")
    print("and pauses. How many decoded images are left in buffers?\n")
    batched = f"batch({BATCH}), prefetch({DEPTH})"
    report(f"float32, {batched}", tf.float32, after=prefetched)
    report(f"uint8, {batched}", tf.uint8, after=prefetched)
    mixed = f"shuffle({SHUFFLE})"
    report(f"float32, {mixed} after decoding", tf.float32, shuffled)
    report(f"float32, {mixed} before it", tf.float32, before=shuffled)


def prefetched(dataset):
    return dataset.batch(BATCH).prefetch(DEPTH)


def shuffled(dataset):
    return dataset.shuffle(SHUFFLE)


def report(title, dtype, after=lambda ds: ds, before=lambda ds: ds):
    decoded = tf.Variable(0)

    def decode(_):
        pixel = tf.cast(decoded.assign_add(1), dtype)
        return tf.fill([SIDE, SIDE, 3], pixel)

    dataset = after(before(tf.data.Dataset.range(2000)).map(decode))
    # Or TensorFlow would add buffers of its own.
    plain = tf.data.Options()
    plain.experimental_optimization.apply_default_optimizations = False
    iterator = iter(dataset.with_options(plain))
    taken = next(iterator).numpy().reshape(-1, SIDE, SIDE, 3)
    # Large batches are slow to make, so give them ample time.
    for _ in range(1000 if after is prefetched else 0):
        if int(decoded) >= (DEPTH + 1) * BATCH:
            break
        time.sleep(0.01)
    held = once_still(decoded) - len(taken)
    mebibytes = held * taken[0].nbytes / 2**20
    print(f"{title:38} {held:4} images {mebibytes:6.1f} MiB")


def once_still(counter):
    """Many short looks, as one long one could fall in a stall."""
    counts = []
    while len(counts) < 15 or counts[-15] != counts[-1]:
        time.sleep(0.01)
        counts.append(int(counter))
    return counts[-1]


SOURCES = [
    "reference_impl.pipeline.background:BackgroundStage.reserve",
    "reference_impl.pipeline.shuffle:Shuffle",
]

if __name__ == "__main__":
    main()
