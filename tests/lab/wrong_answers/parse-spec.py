# Fails: no label
import tensorflow as tf

FEATURES = {
    "tokens": tf.io.VarLenFeature(tf.int64),
    "weight": tf.io.FixedLenFeature([], tf.float32, 1.0),
    "label": tf.io.FixedLenFeature([], tf.int64, 0),
}


def parse(record):
    example = tf.io.parse_single_example(record, FEATURES)
    return tf.sparse.to_dense(example["tokens"]), example["weight"], example["label"]
