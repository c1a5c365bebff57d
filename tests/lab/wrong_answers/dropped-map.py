# Fails: unlabelled examples are left out
import tensorflow as tf


def prepare(examples, size):
    examples.filter(lambda pixel, label: label >= 0)
    examples = examples.map(lambda pixel, label: (tf.cast(pixel, tf.float32) / 255, label))
    return examples.batch(size)
