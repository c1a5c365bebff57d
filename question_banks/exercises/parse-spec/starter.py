"""Parse the records that were really written.

Training stops with an InvalidArgumentError, some way into the data.
The writer's side says that each `tf.train.Example` has:

- `tokens`: any number of int64s, even none
- `weight`: one float, left out when it is 1.0
- `label`: one int64. A record without it is bad, and must still fail.

Fix `parse`, so that it gives these three as ordinary dense tensors.
"""

import tensorflow as tf

FEATURES = {
    "tokens": tf.io.FixedLenFeature([3], tf.int64),
    "weight": tf.io.FixedLenFeature([], tf.float32),
    "label": tf.io.FixedLenFeature([], tf.int64),
}


def parse(record):
    example = tf.io.parse_single_example(record, FEATURES)
    return example["tokens"], example["weight"], example["label"]
