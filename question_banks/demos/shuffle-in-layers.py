"""Mix data that no buffer can hold.

Each file holds one class, and is longer than the buffer. Shuffling
names picks the files, interleave mixes several, and the buffer breaks
up their turns. Writing the files in a random order beats them all.
"""

import contextlib
import random
import tempfile
from pathlib import Path

import tensorflow as tf

BUFFER = 50  # knob: records in the shuffle buffer (1 to 200)
CYCLE = 4  # knob: files that are read in turn (1 to 8)

FILES, RECORDS, BATCH, EPOCHS = 8, 300, 64, 60


def main():
    labels = [n for n in range(FILES) for _ in range(RECORDS)]
    by_class = write("sorted", labels)
    random.Random(0).shuffle(labels)
    at_random = write("mixed", labels)

    print(f"{FILES} classes, in {FILES} files of {RECORDS} records.")
    print(f"The first batch of {BATCH}, in each of {EPOCHS} epochs:\n")
    print(f"{'Classes':36}{'most in one':>12}{'in all':>9}")
    shuffled = by_class.shuffle(FILES, seed=1)
    show("a buffer alone", by_class, 1)
    show("and shuffled file names", shuffled, 1)
    show(f"and {CYCLE} files interleaved", shuffled, CYCLE)
    show("a buffer alone, files written mixed", at_random, 1)


def write(stem, labels):
    names = [f"{stem}-{n}.txt" for n in range(FILES)]
    for n, name in enumerate(names):
        part = labels[n * RECORDS : (n + 1) * RECORDS]
        Path(name).write_text("\n".join(map(str, part)))
    return tf.data.Dataset.from_tensor_slices(names)


def show(title, files, cycle):
    records = files.interleave(tf.data.TextLineDataset, cycle)
    first = records.shuffle(BUFFER, seed=1).batch(BATCH).take(1)
    classes = [frozenset(b.numpy()) for b in first.repeat(EPOCHS)]
    most = max(map(len, classes))
    in_all = len(frozenset.union(*classes))
    print(f"{title:36}{most:>12}{in_all:>9}")


SOURCES = [
    "reference_impl.pipeline.shuffle:Shuffle",
    "reference_impl.pipeline.interleave:Interleave",
]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as tmp, contextlib.chdir(tmp):
        main()
