"""See what becomes of the last few rows.

The last batch is short, unless it is dropped or the input never ends.
Keeping it skews a mean of batch means. Dropping it loses the same rows
in every epoch, unless they are shuffled first.
"""

import tensorflow as tf

ROWS = 10  # knob: rows in the dataset (5 to 12)
SIZE = 4  # knob: rows in a batch (2 to 5)

rows = tf.data.Dataset.range(ROWS)


def main():
    kept = rows.batch(SIZE)
    full = rows.batch(SIZE, drop_remainder=True)
    print("batch:", *values(kept))
    print("full: ", *values(full))
    print("(full is batch with drop_remainder=True)")

    print("\nTaking each row's number for its loss")
    means = [sum(batch) / len(batch) for batch in values(kept)]
    total = sum(sum(batch) for batch in values(kept))
    print(f"  mean of the batch means: {sum(means) / len(means):.2f}")
    print(f"  mean of the rows:        {total / ROWS:.2f}")

    mixed = rows.shuffle(ROWS)
    print(f"\n{'Over 100 steps':26}{'sizes':9}rows never used")
    show("full, repeat", full.repeat())
    show("full, shuffle, repeat", full.shuffle(ROWS).repeat())
    mixed_full = mixed.batch(SIZE, drop_remainder=True)
    show("shuffle, full, repeat", mixed_full.repeat())
    show("shuffle, batch, repeat", mixed.batch(SIZE).repeat())
    show("repeat, batch", rows.repeat().batch(SIZE))


def show(title, endless):
    batches = values(endless.take(100))
    sizes = sorted({len(batch) for batch in batches})
    unused = sorted(set(range(ROWS)).difference(*batches))
    print(f"  {title:24}{sizes!s:9}{unused}")


def values(dataset):
    return [batch.numpy().tolist() for batch in dataset]


SOURCES = [
    "reference_impl.pipeline.batch:Batch",
    "reference_impl.api.data.batching:Batching",
]

if __name__ == "__main__":
    main()
