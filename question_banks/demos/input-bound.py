"""See what prefetch cannot hide.

One thread fills the buffer, however deep it is. If a read takes longer
than a step, only a quicker read helps. Press t to see the loop wait.
"""

import time

import tensorflow as tf

READ_MS = 50.0  # knob: the simulated read of a batch (1 to 100)
TRAIN_MS = 20.0  # knob: the simulated training step (0 to 100)
DEPTH = 8  # knob: the deeper buffer's size (2 to 64)

STEPS = 3
CHANGES = {  # Buffer size, read and step.
    "prefetch(1)": (1, READ_MS, TRAIN_MS),
    f"prefetch({DEPTH})": (DEPTH, READ_MS, TRAIN_MS),
    "halve the training": (1, READ_MS, TRAIN_MS / 2),
    "halve the read": (1, READ_MS / 2, TRAIN_MS),
}


def main():
    print("Reads at once are counted. From that, by arithmetic, in ms:")
    print(f"\n{'':19} reads at once   read  train   wait   step")
    for title, (depth, read_ms, train_ms) in CHANGES.items():
        overlaps = []
        list(train(depth, read_ms, train_ms, overlaps))
        step = max(read_ms / max(overlaps), train_ms)
        times = read_ms, train_ms, step - train_ms, step
        print(f"{title:19} {max(overlaps):13}", end=" ")
        print(*(f"{each:6g}" for each in times))


def train(depth, read_ms, train_ms, overlaps):
    running = set()

    def from_disk(index):
        running.add(int(index))
        overlaps.append(len(running))
        time.sleep(read_ms / 1000)
        running.remove(int(index))
        return index

    def read(index):
        return tf.numpy_function(from_disk, [index], tf.int64)

    for batch in tf.data.Dataset.range(STEPS).map(read).prefetch(depth):
        time.sleep(train_ms / 1000)
        yield batch


VARIANTS = {
    title: lambda settings=settings: train(*settings, [])
    for title, settings in CHANGES.items()
}
WORKLOAD = (
    f"Simulated work: {STEPS} steps that each read for {READ_MS:g} ms "
    f"and train for {TRAIN_MS:g} ms."
)
SOURCES = [
    "reference_impl.pipeline.prefetch:Prefetch",
    "reference_impl.pipeline.background:BackgroundStage.take",
]

if __name__ == "__main__":
    main()
