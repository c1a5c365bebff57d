"""Find out which readers finish a cache.

A cache is kept once its input has ended. A later step may drop as many
rows as it likes, but one that stops asking leaves the cache empty.
"""

import os
import tempfile

import tensorflow as tf

ROWS = 5  # knob: rows in the dataset (5 to 30)
KEEP = 2  # knob: rows for take, skip, batch and the rest (1 to 4)
EPOCHS = 3  # knob: passes over the data (2 to 6)

loads = tf.Variable(0)


def load(row):
    loads.assign_add(1)
    return row


def main():
    rows = tf.data.Dataset.range(ROWS).map(load)
    few = tf.data.Dataset.range(KEEP)
    print(f"{ROWS} rows, and k = {KEEP}. Rows loaded in each epoch:")
    train("cache().take(k)", rows.cache().take(KEEP))
    train("take(k).cache()", rows.take(KEEP).cache())

    print("\nOther readers of ds = rows.cache():")
    train("ds.skip(k)", rows.cache().skip(KEEP))
    train("ds.filter(below_k)", rows.cache().filter(below_k))
    train("ds.take_while(below_k)", rows.cache().take_while(below_k))
    whole = rows.cache().batch(KEEP, drop_remainder=True)
    train("ds.batch(k, drop_remainder=True)", whole)
    train("zip(ds, range(k))", tf.data.Dataset.zip(rows.cache(), few))

    print("\nTaking every row, without asking for one more:")
    train("cache().take(len(ds))", rows.cache().take(ROWS))
    with tempfile.TemporaryDirectory() as folder:
        on_file = rows.cache(os.path.join(folder, "rows"))
        train("cache(path).take(len(ds))", on_file.take(ROWS))
        print("  files left:", len(os.listdir(folder)))
        train("cache(path), read to its end", on_file)
        print("  files left:", len(os.listdir(folder)))


def below_k(row):
    return row < KEEP


def train(name, dataset):
    counts = []
    for _ in range(EPOCHS):
        loads.assign(0)
        list(dataset)
        counts.append(int(loads))
    print(f"  {name:<34}{counts}")


SOURCES = [
    "reference_impl.pipeline.cache:Recording",
    "reference_impl.pipeline.take:Take",
    "reference_impl.pipeline.file_cache:FileRecording",
]

if __name__ == "__main__":
    main()
