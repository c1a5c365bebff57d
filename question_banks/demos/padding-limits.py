"""Pad to a width that some rows exceed.

Padding never cuts a row. One that is longer than padded_shapes is an
error, and so is one that reaches the last boundary when padding to
bucket boundaries. A bucket's width is its boundary minus one.
"""

import tensorflow as tf

WIDTH = 4  # knob: the width to pad to (2 to 5)
BOUNDARY = 8  # knob: the last bucket boundary (6 to 10)


def main():
    rows = rows_of([2, 3, 5, 1])
    print(f"Rows of 2, 3, 5 and 1, with padded_shapes=[{WIDTH}]")
    padded = rows.padded_batch(2, padded_shapes=[WIDTH])
    print("  as they are:  ", *outcomes(padded))
    print("  ignore_errors:", *outcomes(padded.ignore_errors()))
    cut = rows.map(lambda x: x[:WIDTH])
    print("  cut first:    ", *outcomes(cut.padded_batch(2, [WIDTH])))

    print(f"\nPadding to the bucket boundaries [4, {BOUNDARY}]")
    for length in range(2, BOUNDARY + 2):
        print(f"  a row of {length}: {bucket_width(length)}")


def rows_of(lengths):
    dataset = tf.data.Dataset.from_tensor_slices(lengths)
    return dataset.map(lambda n: tf.fill([n], n))


def outcomes(batches):
    try:
        for batch in batches:
            digits = ["".join(map(str, row)) for row in batch.numpy()]
            yield f"[{' '.join(digits)}]"
    except tf.errors.DataLossError as error:
        yield type(error).__name__


def bucket_width(length):
    batches = rows_of([length]).bucket_by_sequence_length(
        tf.size, [4, BOUNDARY], [1, 1, 1], pad_to_bucket_boundary=True
    )
    try:
        return f"width {next(iter(batches)).shape[1]}"
    except tf.errors.InternalError as error:
        return type(error).__name__


SOURCES = [
    "reference_impl.kernels.batching:common_shape",
    "reference_impl.api.data.bucketing:Buckets.full_shapes",
]

if __name__ == "__main__":
    main()
