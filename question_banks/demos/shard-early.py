"""Shard before the work is done.

shard throws away elements that have already been made. The later it
comes, the more each worker makes for nothing. Shard the names, read
them, then shuffle and batch the rows.
"""

import contextlib
import pathlib
import tempfile

import tensorflow as tf

WORKERS = 3  # knob: workers that share the files (2 to 6)

NAMES = [f"part-{i:02}" for i in range(12)]
ROWS = 20  # In each file.


def main():
    for name in NAMES:
        pathlib.Path(name).write_text(f"{name}\n" * ROWS)
    print(f"{len(NAMES)} files of {ROWS} rows, {WORKERS} workers.")
    print(f"\n{'Worker 0 runs':22}files opened  rows decoded  kept")
    for order in (
        "read, decode, shard",
        "read, shard, decode",
        "shard, read, decode",
    ):
        rows, opened, decoded = run(order)
        print(f"{order:22}{opened:12}{decoded:14}{len(rows):6}")

    print(f"\n{'Worker 0 runs':30}some batch mixes files")
    for order in (
        "shard, shuffle, read, batch",
        "shard, read, batch, shuffle",
        "shard, read, shuffle, batch",
    ):
        batches, _, _ = run(order)
        print(f"{order:30}{any(len(set(b)) > 1 for b in batches)}")


def run(order):
    opened, decoded = [], []
    steps = {
        "shard": lambda ds: ds.shard(WORKERS, 0),
        "read": lambda ds: noting(ds, opened).flat_map(
            tf.data.TextLineDataset
        ),
        "decode": lambda ds: noting(ds, decoded),
        "shuffle": lambda ds: ds.shuffle(1000, seed=1),
        "batch": lambda ds: ds.batch(10),
    }
    dataset = tf.data.Dataset.from_tensor_slices(NAMES)
    for step in order.split(", "):
        dataset = steps[step](dataset)
    elements = list(dataset.as_numpy_iterator())
    return elements, len(opened), len(decoded)


def noting(dataset, seen):
    def note(text):
        seen.append(text)
        return text

    return dataset.map(
        lambda text: tf.numpy_function(note, [text], tf.string)
    )


SOURCES = ["reference_impl.pipeline.shard:Shard"]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as tmp, contextlib.chdir(tmp):
        main()
