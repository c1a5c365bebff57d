"""Unfreeze an augmentation.

`augment` should add a random amount from -0.2 to 0.2 to each image:
one amount for all of an image's pixels, and a new one for every image
in every epoch.

The model overfits as if there were no augmentation at all. Fix it.
"""

import random

import tensorflow as tf


def brighten(image):
    amount = random.uniform(-0.2, 0.2)
    return tf.add(image, amount)


def augment(images):
    return images.map(brighten)
