"""Clip gradients in three ways.

Clipping by global norm scales all the gradients by one factor, so their
ratios stay. Clipping each weight's norm, or each value, changes the
direction of the step.
"""

import numpy as np
import tensorflow as tf

LIMIT = 5.0  # knob: where to clip (0.5 to 20.0)

GRADS = [tf.constant([6.0, 8.0]), tf.constant([24.0])]


def report(title, **clipping):
    weights = [tf.Variable(tf.zeros_like(g)) for g in GRADS]
    sgd = tf.keras.optimizers.SGD(1.0, **clipping)
    sgd.apply_gradients(zip(GRADS, weights, strict=True))
    a, b, c = step = -np.concatenate([w.numpy() for w in weights])
    print(f"{title:<16}[{a:4.2f} {b:4.2f}] [{c:5.2f}]", end="")
    print(f"{np.linalg.norm(step):8.2f}{c / a:14.2f}")


def main():
    print(f"Two weights' gradients, with a limit of {LIMIT}.\n")
    print(f"{'norm':>43}{'last / first':>14}")
    report("unclipped")
    for way in "global_clipnorm", "clipnorm", "clipvalue":
        report(way, **{way: LIMIT})


SOURCES = [
    "reference_impl.keras.optimizers.clipping:clipped",
    "reference_impl.api.norms:clip_by_global_norm",
]

if __name__ == "__main__":
    main()
