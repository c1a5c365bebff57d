"""Spot a benchmark that times a buffer.

A rate means something only if the batches were made while the clock
ran. This counts those that were ready before it started.
"""

import time

import tensorflow as tf

DEPTH = 32  # knob: the prefetch buffer's size (1 to 64)
SHORT = 20  # knob: batches in the short measurement (1 to 100)
LONG = 1000  # knob: batches in the long one (100 to 5000)


def main():
    print(
        f"The pipeline ends in prefetch({DEPTH}). The benchmark takes"
    )
    print("one batch to warm up, pauses, and starts its clock.\n")
    print("batches timed   made before the clock   made on the clock")
    for count in SHORT, LONG:
        early = made_early(count)
        share = 1 - early / count
        print(f"{count:13} {early:23} {share:19.0%}")


def made_early(count):
    clock_runs = tf.Variable(False)
    made = tf.Variable(0)

    def make(_):
        """A batch records whether the clock ran when it was made."""
        return made.assign_add(1), clock_runs.read_value()

    batches = tf.data.Dataset.range(count + 1).map(make)
    iterator = iter(batches.prefetch(DEPTH))
    next(iterator)
    once_still(made)
    clock_runs.assign(True)
    return sum(not on_the_clock for _, on_the_clock in iterator)


def once_still(counter):
    """Many short looks, as one long one could fall in a stall."""
    counts = []
    while len(counts) < 15 or counts[-15] != counts[-1]:
        time.sleep(0.01)
        counts.append(int(counter))
    return counts[-1]


SOURCES = [
    "reference_impl.pipeline.prefetch:Prefetch",
    "reference_impl.pipeline.background:BackgroundStage.take",
]

if __name__ == "__main__":
    main()
