"""Feed a placeholder, or leave it unfed.

A run executes only what its fetches depend on. A fed value lasts for
that one run, and has to fit the placeholder's shape.
"""

import tensorflow as tf

LENGTH = 3  # knob: numbers in the vector that is fed (1 to 6)

v1 = tf.compat.v1


def main():
    with tf.Graph().as_default() as graph:
        x = v1.placeholder(tf.float32, [None])
        scale = tf.constant(2.0) + 1.0
        y = x * scale
    print(f"y = x * scale, and x is a placeholder of shape {x.shape}")
    print("\nOne run after another, in the same Session:")

    vector = list(range(1, LENGTH + 1))
    runs = {
        "scale, with nothing fed": (scale, {}),
        f"y, with x = {vector}": (y, {x: vector}),
        "y, with nothing fed": (y, {}),
        "y, with x = [1]": (y, {x: [1]}),
        "y, with x = 1": (y, {x: 1}),
    }
    with v1.Session(graph=graph) as session:
        for label, (fetch, feeds) in runs.items():
            try:
                result = session.run(fetch, feeds).tolist()
            except (tf.errors.OpError, ValueError) as error:
                result = type(error).__name__
            print(f"  {label:<32}{result}")


SOURCES = [
    "reference_impl.api.v1.session:Session.run",
    "reference_impl.api.v1.session:Session._feed",
    "reference_impl.graph.op:ancestors",
]

if __name__ == "__main__":
    main()
