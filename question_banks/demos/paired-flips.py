"""Flip an image and its mask together.

Each random op draws for itself. To keep a pair in step, draw once and
use the result twice, or give two stateless ops the same seed.
"""

import random

import tensorflow as tf

PAIRS = 64  # knob: pairs of an image and its mask (50 to 500)

picture = tf.constant([[[0], [1]]])  # One row of two pixels.
pairs = tf.data.Dataset.from_tensors((picture, picture)).repeat(PAIRS)


def main():
    print(f"{PAIRS} pairs. Each should be flipped, or not, as a pair.")
    print(f"\n{'':<28}{'flips vary':<13}every mask fits")
    show("a random flip of each", each_alone)
    show("one coin from Python", python_coin)
    show("one fixed stateless seed", fixed_seed)
    show("a stateless seed per pair", seed_per_pair)
    show("one coin from tf.random", tensor_coin)


def each_alone(image, mask):
    flip = tf.image.random_flip_left_right
    return flip(image), flip(mask)


def python_coin(image, mask):
    if random.random() < 0.5:
        return flipped(image, mask)
    return image, mask


def fixed_seed(image, mask, seed=(1, 2)):
    flip = tf.image.stateless_random_flip_left_right
    return flip(image, seed), flip(mask, seed)


def seed_per_pair(image, mask):
    seed = tf.random.uniform([2], maxval=2**30, dtype=tf.int32)
    return fixed_seed(image, mask, seed)


def tensor_coin(image, mask):
    heads = tf.random.uniform([]) < 0.5
    return tf.cond(
        heads, lambda: flipped(image, mask), lambda: (image, mask)
    )


def flipped(*images):
    return tuple(tf.image.flip_left_right(each) for each in images)


def show(title, augment):
    results = pairs.map(augment).as_numpy_iterator()
    seen = {(image.item(0), mask.item(0)) for image, mask in results}
    vary = len({image for image, _ in seen}) > 1
    fit = all(image == mask for image, mask in seen)
    print(f"{title:<28}{vary!s:<13}{fit}")


SOURCES = [
    "reference_impl.api.random:RandomStream",
    "reference_impl.api.stateless:_stateless",
    "reference_impl.api.control_flow:cond",
]

if __name__ == "__main__":
    main()
