"""Vectorise a map.

`records` holds many small serialized Examples. `parse` reads one, and
divides its `counts` by the largest of them. The work is real, but most
of the time goes on overhead.

Make `batches` at least 2 times as fast, with the same batches in the
same order.
"""

import tensorflow as tf

FEATURES = {
    "counts": tf.io.FixedLenFeature([3], tf.float32),
    "label": tf.io.FixedLenFeature([], tf.int64),
}


def parse(record):
    example = tf.io.parse_single_example(record, FEATURES)
    counts = example["counts"]
    return counts / tf.reduce_max(counts), example["label"]


def batches(records, size):
    return records.map(parse).batch(size)
