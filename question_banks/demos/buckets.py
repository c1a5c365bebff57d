"""Batch rows of like length together.

Each row waits in the bucket for its length, and a full bucket leaves as
a batch. That saves padding. It also reorders the rows, and gives every
bucket a remainder of its own. A boundary starts the next bucket.
"""

import tensorflow as tf

SIZE = 4  # knob: rows in a batch (2 to 6)
FIRST = 4  # knob: the first boundary (2 to 7)
SECOND = 8  # knob: the second boundary (8 to 12)

LENGTHS = [7, 2, 12, 9, 4, 1, 10, 6, 8, 3, 11, 5]


def main():
    lengths = tf.data.Dataset.from_tensor_slices(LENGTHS)
    rows = lengths.map(lambda n: tf.fill([n], n))
    print("Each row is shown as its length.")

    show(f"padded_batch({SIZE})", rows.padded_batch(SIZE))
    same = [SIZE] * 3
    title = f"Buckets with the boundaries [{FIRST}, {SECOND}]"
    show(title, bucketed(rows, same))
    show("With drop_remainder=True", bucketed(rows, same, drop=True))
    sizes = [2 * SIZE, SIZE, SIZE // 2]
    show(f"With the batch sizes {sizes}", bucketed(rows, sizes))

    count = bucketed(rows, same).cardinality()
    known = bool(count != tf.data.UNKNOWN_CARDINALITY)
    print("\nThe number of bucketed batches is known:", known)


def bucketed(rows, sizes, drop=False):
    return rows.bucket_by_sequence_length(
        tf.size, [FIRST, SECOND], sizes, drop_remainder=drop
    )


def show(title, dataset):
    batches = list(dataset.as_numpy_iterator())
    count = sum(len(batch) for batch in batches)
    padding = sum(int((batch == 0).sum()) for batch in batches)
    largest = max((batch.size for batch in batches), default=0)
    print(title)
    print(" ", *[batch[:, 0].tolist() for batch in batches])
    print(f"  {count} rows, {padding} cells of padding,", end=" ")
    print(f"{largest} cells in the largest batch")


SOURCES = [
    "reference_impl.pipeline.group:Group",
    "reference_impl.api.data.bucketing:Buckets.batch",
    "reference_impl.api.data.bucketing:Buckets.key",
]

if __name__ == "__main__":
    main()
