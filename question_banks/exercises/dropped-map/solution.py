import tensorflow as tf


def is_labelled(pixel, label):
    return label >= 0


def scale(pixel, label):
    return tf.cast(pixel, tf.float32) / 255, label


def prepare(examples, size):
    return examples.filter(is_labelled).map(scale).batch(size)
