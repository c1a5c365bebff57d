"""Try to change a constant.

A tensor's value is fixed when it is made. Every way to change it
fails, or makes another tensor. Variables and placeholders do change.
"""

import numpy as np
import tensorflow as tf


def main():
    array = np.array([1, 2, 3])
    x = tf.constant(array)
    print("x =", x.numpy())

    try:
        x[0] = 9
    except TypeError:
        print("x[0] = 9           TypeError")
    print("x.assign exists   ", hasattr(x, "assign"))

    x.numpy()[0] = 9
    print("x.numpy()[0] = 9   changed a copy; x =", x.numpy())

    y = x
    y += 10
    print("y = x; y += 10     made a new tensor; x =", x.numpy())

    variable = tf.Variable(array)
    variable.assign([9, 2, 3])
    print("\nA variable does change, by assign:", variable.numpy())
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        hole = tf.compat.v1.placeholder(tf.int32)
        fed = [int(session.run(hole, {hole: n})) for n in (1, 2)]
    print("A placeholder is whatever each run feeds it:", *fed)


SOURCES = [
    "reference_impl.api.creation:constant",
    "reference_impl.graph.tensor:EagerTensor.numpy",
]

if __name__ == "__main__":
    main()
