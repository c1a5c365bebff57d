"""Read ahead while you train: prefetch().

Without it, reading and training take turns. With it, a thread reads
the next batch during this step, so a step costs the slower of the
two, not their sum. Press t to see it.
"""

import threading
import time

import tensorflow as tf

READ_MS = 40.0  # knob: the simulated read of a batch (0 to 500)
TRAIN_MS = 60.0  # knob: the simulated training step (0 to 500)
DEPTH = 1  # knob: batches that prefetch may hold (1 to 64)
STEPS = 6  # knob: training steps (1 to 100)


def main():
    print("The loop holds batch 0, and has not asked for another.\n")
    for title, depth in ("no prefetch", 0), ("prefetch", DEPTH):
        print(f"{title}: has batch 1 been read?", reads_ahead(depth))
    turns = STEPS * (READ_MS + TRAIN_MS)
    overlap = turns - (STEPS - 1) * min(READ_MS, TRAIN_MS)
    print(f"\nSo, by arithmetic, {STEPS} steps should take:")
    print(f"  {turns:g} ms in turns: read + train for each")
    print(f"  {overlap:g} ms overlapped: the slower one sets the pace")
    print("\nIn the lab, t draws what they really take.")


def reads_ahead(depth):
    second_was_read.clear()
    iterator = iter(batches(depth, count=2))
    next(iterator)
    # A read that is under way gets ample time to finish.
    patience = 10 if depth else 2 * READ_MS / 1000
    return second_was_read.wait(patience)


def batches(depth, count=STEPS):
    dataset = tf.data.Dataset.range(count).map(read)
    if depth:
        dataset = dataset.prefetch(depth)
    # Or TensorFlow reads ahead of its own accord.
    plain = tf.data.Options()
    plain.experimental_optimization.apply_default_optimizations = False
    return dataset.with_options(plain)


def read(index):
    def from_disk(index):
        time.sleep(READ_MS / 1000)
        if index == 1:
            second_was_read.set()
        return index

    return tf.numpy_function(from_disk, [index], tf.int64)


def train(dataset):
    for batch in dataset:
        time.sleep(TRAIN_MS / 1000)
        yield batch


second_was_read = threading.Event()

VARIANTS = {
    "naive": lambda: train(batches(0)),
    f"prefetch({DEPTH})": lambda: train(batches(DEPTH)),
}
WORKLOAD = (
    f"Simulated work: {STEPS} steps that each read for {READ_MS:g} ms "
    f"and train for {TRAIN_MS:g} ms."
)
SOURCES = [
    "reference_impl.pipeline.prefetch:Prefetch",
    "reference_impl.pipeline.background:BackgroundStage.reserve",
    "reference_impl.pipeline.background:BackgroundStage.take",
]

if __name__ == "__main__":
    main()
