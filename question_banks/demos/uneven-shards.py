"""Count the steps that each worker takes.

Workers that exchange gradients at every step need the same number of
batches. Sharding files does not give them that, and even one row of
difference can be a whole step.
"""

import tensorflow as tf

WORKERS = 3  # knob: workers that step together (2 to 5)
BATCH = 4  # knob: rows in a worker's batch (1 to 4)

SIZES = [9, 2, 3, 6, 3]  # The rows in each file.
Dataset = tf.data.Dataset
files = Dataset.from_tensor_slices(tf.constant(SIZES, tf.int64))


def main():
    print(f"Files of {SIZES} rows, {sum(SIZES)} in all.")
    print(f"{WORKERS} workers, batches of {BATCH}.\n")
    print(f"{'':31}{'rows':17}{'steps':17}in step")
    report("shard files", lambda w: by_file(w).batch(BATCH))
    report("shard rows", lambda w: by_row(w).batch(BATCH))
    report(
        "shard rows, drop_remainder",
        lambda w: by_row(w).batch(BATCH, drop_remainder=True),
    )
    steps = -(-sum(SIZES) // (WORKERS * BATCH))
    report(
        f"shard files, repeat, take({steps})",
        lambda w: by_file(w).repeat().batch(BATCH).take(steps),
    )
    print("\nWith repeat and a fixed count, a small shard goes round")
    print("again, and a large one is not finished.")


def read(files):
    """A file of size n stands in for one with n rows."""
    return files.flat_map(Dataset.range)


def by_file(worker):
    return read(files.shard(WORKERS, worker))


def by_row(worker):
    return read(files).shard(WORKERS, worker)


def report(label, pipeline):
    shares = [list(pipeline(worker)) for worker in range(WORKERS)]
    rows = [sum(map(len, batches)) for batches in shares]
    steps = [len(batches) for batches in shares]
    print(f"{label:31}{rows!s:17}{steps!s:17}{len(set(steps)) == 1}")


SOURCES = [
    "reference_impl.pipeline.shard:Shard",
    "reference_impl.pipeline.batch:Batch",
]

if __name__ == "__main__":
    main()
