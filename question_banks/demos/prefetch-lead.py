"""Count how far prefetch runs ahead.

The loop takes one element and pauses. Each buffer fills with the
elements that reach it, be they rows or batches, and then stops.
"""

import time

import tensorflow as tf

DEPTH = 3  # knob: the last prefetch's buffer size (1 to 32)
INNER = 2  # knob: the size of a prefetch before the batch (1 to 32)
BATCH = 4  # knob: rows in a batch (1 to 16)

PIPELINES = {
    "no prefetch": lambda rows: rows,
    f"prefetch({DEPTH})": lambda rows: rows.prefetch(DEPTH),
    f"prefetch({INNER}).batch({BATCH})": (
        lambda rows: rows.prefetch(INNER).batch(BATCH)
    ),
    f"batch({BATCH}).prefetch({DEPTH})": (
        lambda rows: rows.batch(BATCH).prefetch(DEPTH)
    ),
    f"prefetch({INNER}).batch({BATCH}).prefetch({DEPTH})": (
        lambda rows: rows.prefetch(INNER).batch(BATCH).prefetch(DEPTH)
    ),
}


def main():
    print("Rows, after the loop has taken one element and paused:\n")
    print(f"{'':36} taken  made  ahead")
    for title, build in PIPELINES.items():
        taken, made = take_one(build)
        print(f"{title:36} {taken:5} {made:5} {made - taken:6}")


def take_one(build):
    made = tf.Variable(0)
    rows = tf.data.Dataset.range(1000).map(lambda _: made.assign_add(1))
    # Or TensorFlow would add buffers of its own.
    plain = tf.data.Options()
    plain.experimental_optimization.apply_default_optimizations = False
    iterator = iter(build(rows).with_options(plain))
    taken = int(tf.size(next(iterator)))
    return taken, once_still(made)


def once_still(counter):
    """Many short looks, as one long one could fall in a stall."""
    counts = []
    while len(counts) < 15 or counts[-15] != counts[-1]:
        time.sleep(0.01)
        counts.append(int(counter))
    return counts[-1]


SOURCES = [
    "reference_impl.pipeline.background:BackgroundStage.reserve",
    "reference_impl.pipeline.prefetch:Prefetch",
]

if __name__ == "__main__":
    main()
