"""Make a brief failure last for good.

A cache records the rows that arrive. If errors are ignored, a pass
with a row missing still reaches its end, and is kept as complete.
"""

import tensorflow as tf

ROWS = 4  # knob: rows in the dataset (3 to 6)
BROKEN = 2  # knob: the row that fails in the first epoch (0 to 2)

broken = tf.Variable(BROKEN, dtype=tf.int64)


def fetch(row):
    tf.debugging.Assert(row != broken, ["timed out"])
    return row


def main():
    rows = tf.data.Dataset.range(ROWS).map(fetch)
    print(f"Row {BROKEN} fails in epoch 1. Then the store recovers.\n")
    print(f"{'':<25}{'epoch 1':<22}epoch 2")
    train("ignore_errors()", rows.ignore_errors())
    train("ignore_errors().cache()", rows.ignore_errors().cache())
    train("cache().ignore_errors()", rows.cache().ignore_errors())


def train(name, dataset):
    broken.assign(BROKEN)
    first = epoch(dataset)
    broken.assign(-1)
    print(f"{name:<25}{first:<22}{epoch(dataset)}")


def epoch(dataset):
    return str([int(row) for row in dataset])


SOURCES = [
    "reference_impl.pipeline.cache:Recording",
    "reference_impl.pipeline.cache:MemoryCache.open",
]

if __name__ == "__main__":
    main()
