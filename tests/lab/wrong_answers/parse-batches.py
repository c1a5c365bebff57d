# Fails: each record is scaled by itself
import tensorflow as tf

FEATURES = {
    "counts": tf.io.FixedLenFeature([3], tf.float32),
    "label": tf.io.FixedLenFeature([], tf.int64),
}


def parse(records):
    examples = tf.io.parse_example(records, FEATURES)
    return examples["counts"] / tf.reduce_max(examples["counts"]), examples["label"]


def batches(records, size):
    return records.batch(size).map(parse)
