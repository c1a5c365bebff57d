"""Test for an input-bound loop.

Train on one cached batch, over and over. If the loop gets quicker, it
was waiting for input. Press t to see how long it waits in each case.
"""

import time

import tensorflow as tf

DECODE_MS = 3.5  # knob: the simulated decoding of an image (0 to 20)
TRAIN_MS = 4.0  # knob: the simulated training step (0 to 50)

BATCH = 4
STEPS = 10
FEEDS = {
    "the real input": lambda ds: ds,
    "take(1).repeat()": lambda ds: ds.take(1).repeat(),
    "take(1).repeat().cache()": lambda ds: ds.take(1).repeat().cache(),
    "take(1).cache().repeat()": lambda ds: ds.take(1).cache().repeat(),
}


def main():
    print(f"{STEPS} steps on batches of {BATCH}.", end=" ")
    print(f"Training takes {STEPS * TRAIN_MS:g} ms in all.")
    print(f"\n{'after batch()':26} images decoded  decoding, ms")
    for title, feed in FEEDS.items():
        decoded = []
        list(train(feed, decoded))
        cost = len(decoded) * DECODE_MS
        print(f"{title:26} {len(decoded):14} {cost:13g}")
    print("\nTimes are counts multiplied by the knobs. Overlapped, the")
    print("larger of decoding and training sets the pace.")


def train(feed, decoded):
    def slowly(index):
        decoded.append(index)
        time.sleep(DECODE_MS / 1000)
        return index

    def decode(index):
        return tf.numpy_function(slowly, [index], tf.int64)

    batches = tf.data.Dataset.range(1000).map(decode).batch(BATCH)
    dataset = feed(batches).take(STEPS).prefetch(1)
    # Or TensorFlow would decode images that are never asked for.
    plain = tf.data.Options()
    plain.experimental_optimization.apply_default_optimizations = False
    for batch in dataset.with_options(plain):
        time.sleep(TRAIN_MS / 1000)
        yield len(batch)


VARIANTS = {
    "real input": lambda: train(FEEDS["the real input"], []),
    "one batch": lambda: train(FEEDS["take(1).cache().repeat()"], []),
}
WORKLOAD = (
    f"Simulated work: {STEPS} steps of {TRAIN_MS:g} ms, each on "
    f"{BATCH} images that take {DECODE_MS:g} ms to decode."
)
SOURCES = [
    "reference_impl.pipeline.cache:Recording",
    "reference_impl.pipeline.repeat:Repeat",
]

if __name__ == "__main__":
    main()
