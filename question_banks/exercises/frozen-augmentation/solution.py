import tensorflow as tf


def brighten(image):
    amount = tf.random.uniform([], -0.2, 0.2)
    return tf.add(image, amount)


def augment(images):
    return images.map(brighten)
