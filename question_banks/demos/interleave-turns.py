"""Whose turn it is: cycle and block.

interleave has cycle_length places, with one file in each. It visits
them in turn, and takes up to block_length records at a visit. A file
keeps its place until it ends, and only then can another have it.
"""

import tensorflow as tf

FILES = 3  # knob: files to read (1 to 5)
RECORDS = 3  # knob: records in each file (1 to 5)
CYCLE = 2  # knob: cycle_length, the places (1 to 6)
BLOCK = 2  # knob: block_length, the records in a turn (1 to 6)

files = tf.data.Dataset.range(FILES)


def main():
    print("Record b0 is the first of file b.\n")
    for cycle, block in (1, 1), (CYCLE, 1), (CYCLE, BLOCK):
        print(f"cycle_length={cycle}, block_length={block}")
        print(" ", *names(files.interleave(read, cycle, block)))

    inside = files.interleave(lambda file: read(file).repeat(), CYCLE)
    outside = files.interleave(read, CYCLE).repeat()
    count = 10 * FILES * RECORDS
    print(f"\nWith cycle_length={CYCLE}, the first {count} records use")
    for title, dataset in ("each file", inside), ("the whole", outside):
        used = sorted({name[0] for name in names(dataset.take(count))})
        print(f"  if {title} is repeated: files", *used)


def read(file):
    return tf.data.Dataset.range(RECORDS).map(lambda n: (file, n))


def names(dataset):
    return [f"{'abcde'[int(file)]}{int(n)}" for file, n in dataset]


SOURCES = [
    "reference_impl.pipeline.interleave:Interleave",
    "reference_impl.pipeline.interleave:Turns",
]

if __name__ == "__main__":
    main()
