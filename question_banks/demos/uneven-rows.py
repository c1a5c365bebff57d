"""Batch rows of uneven length in three ways.

batch stacks rows, and fails at the first batch whose rows differ.
padded_batch fills them up to the longest of each batch. ragged_batch
keeps their lengths. The spec of the rows decides which of these work,
and even a map that does nothing can change it.
"""

import tensorflow as tf

SIZE = 2  # knob: rows in a batch (1 to 4)
LAST = 4  # knob: tokens in the last row (1 to 4)


def main():
    lengths = [2, 2, 3, LAST]
    table = tf.ragged.constant([[n] * n for n in lengths])
    slices = tf.data.Dataset.from_tensor_slices(table)
    print("Rows:", *[row.numpy().tolist() for row in slices])
    compare("After map(lambda x: x)", slices.map(lambda x: x))
    compare("Straight from the ragged tensor", slices)


def compare(title, rows):
    print(f"\n{title}: a {type(rows.element_spec).__name__}")
    for method in (rows.batch, rows.padded_batch, rows.ragged_batch):
        print(f"  {method.__name__:13}", *outcomes(method))


def outcomes(method):
    try:
        batches = method(SIZE)
    except TypeError:
        yield "TypeError, before any row is read"
        return
    try:
        for batch in batches:
            if isinstance(batch, tf.RaggedTensor):
                yield batch.to_list()
            else:
                yield batch.numpy().tolist()
    except tf.errors.InvalidArgumentError as error:
        yield type(error).__name__


SOURCES = [
    "reference_impl.kernels.batching:padded_stack",
    "reference_impl.kernels.arrays:stack",
    "reference_impl.graph.ragged:as_ragged_row",
]

if __name__ == "__main__":
    main()
