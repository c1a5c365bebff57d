import tensorflow as tf

FEATURES = {
    "counts": tf.io.FixedLenFeature([3], tf.float32),
    "label": tf.io.FixedLenFeature([], tf.int64),
}


def parse(records):
    examples = tf.io.parse_example(records, FEATURES)
    counts = examples["counts"]
    largest = tf.reduce_max(counts, axis=-1, keepdims=True)
    return counts / largest, examples["label"]


def batches(records, size):
    return records.batch(size).map(parse)
