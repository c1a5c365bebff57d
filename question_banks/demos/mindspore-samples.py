"""Limit and shuffle rows as MindSpore does.

MindSpore's TFRecordDataset shuffles unless told not to, and applies
num_samples to each shard before it shuffles the rows. The reader here
is always the reference's, on either back end.
"""

import contextlib
import tempfile

import tensorflow as tf
from reference_impl import mindspore

SHARDS = 4  # knob: workers that share the files (1 to 8)
NUM_SAMPLES = 10  # knob: the limit given to each reader (1 to 20)

FILES, ROWS = 8, 20
Shuffle = mindspore.Shuffle


def main():
    for file in range(FILES):
        write(f"part-{file}", range(file * ROWS, (file + 1) * ROWS))
    mindspore.config.set_seed(1)
    print(f"{FILES} files of {ROWS} rows.")

    print(f"\n{'shuffle':16}files in order  rows in order in a file")
    show_order("False", read(shuffle=False))
    show_order("Shuffle.FILES", read(shuffle=Shuffle.FILES))
    show_order("Shuffle.GLOBAL", read(shuffle=Shuffle.GLOBAL))
    show_order("not given", read())

    print(f"\nnum_shards={SHARDS}, num_samples={NUM_SAMPLES}")
    sizes = [
        len(
            read(num_shards=SHARDS, shard_id=i, num_samples=NUM_SAMPLES)
        )
        for i in range(SHARDS)
    ]
    print(f"  rows in each shard: {sizes}, {sum(sizes)} in all")

    sample = read(num_samples=NUM_SAMPLES)
    files = {row // ROWS for row in sample}
    print(f"\nnum_samples={NUM_SAMPLES} with Shuffle.GLOBAL")
    print(f"  draws on {len(files)} of the {FILES} files")


def read(**arguments):
    dataset = mindspore.TFRecordDataset("part-*", **arguments)
    return [row["n"].item() for row in dataset]


def show_order(label, rows):
    files = [row // ROWS for row in rows]
    files_kept = files == sorted(files)
    rows_kept = sorted(rows, key=lambda r: r // ROWS) == sorted(rows)
    print(f"{label:16}{files_kept!s:16}{rows_kept}")


def write(path, numbers):
    with tf.io.TFRecordWriter(path) as writer:
        for number in numbers:
            example = tf.train.Example()
            values = example.features.feature["n"].int64_list.value
            values.append(number)
            writer.write(example.SerializeToString())


SOURCES = [
    "reference_impl.mindspore.dataset:TFRecordDataset._epoch",
    "reference_impl.mindspore.shards:whole_files",
]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as tmp, contextlib.chdir(tmp):
        main()
