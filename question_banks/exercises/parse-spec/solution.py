import tensorflow as tf

FEATURES = {
    "tokens": tf.io.FixedLenSequenceFeature(
        [], tf.int64, allow_missing=True
    ),
    "weight": tf.io.FixedLenFeature([], tf.float32, default_value=1.0),
    "label": tf.io.FixedLenFeature([], tf.int64),
}


def parse(record):
    example = tf.io.parse_single_example(record, FEATURES)
    return example["tokens"], example["weight"], example["label"]
