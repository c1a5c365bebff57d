"""Put prefetch after the slow stage.

Only the stages before a prefetch run on its thread. Those after it
run when the loop asks, so they take turns with the training step.
"""

import time

import tensorflow as tf

DEPTH = 4  # knob: the prefetch buffer's size (1 to 32)
BATCH = 4  # knob: rows in a batch (1 to 16)


def main():
    print("While the loop trains on batch 0, how many more rows are")
    print("decoded? With none, decoding and training take turns.\n")
    for order in (
        ["decode", "batch"],
        ["decode", "cache", "batch"],
        ["prefetch", "decode", "batch"],
        ["decode", "prefetch", "batch"],
        ["decode", "batch", "prefetch"],
    ):
        print(f"{', '.join(order):24} {decoded_meanwhile(order):3}")


def decoded_meanwhile(order):
    decoded = tf.Variable(0)
    stages = {
        "decode": lambda ds: ds.map(lambda _: decoded.assign_add(1)),
        "batch": lambda ds: ds.batch(BATCH),
        "cache": lambda ds: ds.cache(),
        "prefetch": lambda ds: ds.prefetch(DEPTH),
    }
    dataset = tf.data.Dataset.range((DEPTH + 2) * BATCH)
    for name in order:
        dataset = stages[name](dataset)
    # Or TensorFlow would read ahead of its own accord.
    plain = tf.data.Options()
    plain.experimental_optimization.apply_default_optimizations = False
    iterator = iter(dataset.with_options(plain))
    batch = next(iterator)
    ahead = once_still(decoded) - len(batch)
    list(iterator)  # A cache warns if its first pass is cut short.
    return ahead


def once_still(counter):
    """Many short looks, as one long one could fall in a stall."""
    counts = []
    while len(counts) < 15 or counts[-15] != counts[-1]:
        time.sleep(0.01)
        counts.append(int(counter))
    return counts[-1]


SOURCES = [
    "reference_impl.pipeline.prefetch:Prefetch",
    "reference_impl.pipeline.map:Map",
]

if __name__ == "__main__":
    main()
