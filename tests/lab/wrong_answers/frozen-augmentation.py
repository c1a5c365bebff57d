# Fails: an image's pixels move together
import tensorflow as tf


def augment(images):
    return images.map(lambda image: image + tf.random.uniform(tf.shape(image), -0.2, 0.2))
