"""Build a TensorFlow 1 graph; feed a Session.

tf.compat.v1 keeps the old names. Ops only add nodes to a graph, and
a Session computes what is fetched and holds the variables' values.
"""

import tensorflow as tf

v1 = tf.compat.v1


def attempt(label, action):
    try:
        result = action()
    except (RuntimeError, tf.errors.OpError) as error:
        result = type(error).__name__
    print(f"  {label:<27}{result}")


def main():
    print("In eager mode:")
    attempt("placeholder", lambda: v1.placeholder(tf.float32))

    print("In a graph, nothing is computed yet:")
    with tf.Graph().as_default() as graph:
        x = v1.placeholder(tf.float32, [None], name="x")
        scale = tf.Variable(10.0)
        y = x * scale
        grow = scale.assign_add(1.0)
        initialise = v1.global_variables_initializer()
    print("  y is", y)

    print("In a Session:")
    with v1.Session(graph=graph) as session:
        session.run(initialise)
        attempt("y, with x = [1, 2]", lambda: y.eval({x: [1, 2]}))
        attempt("y, with nothing fed", y.eval)
        attempt("grow, which needs no x", lambda: session.run(grow))
        attempt("y, with x = [3]", lambda: y.eval({x: [3]}))

    print("In a new Session, the variable's value is gone:")
    with v1.Session(graph=graph) as session:
        attempt("scale", lambda: session.run(scale))


SOURCES = [
    "reference_impl.api.v1.session:Session.run",
    "reference_impl.graph.op:ancestors",
    "reference_impl.api.v1.graphs:GraphVariable._allocate",
]

if __name__ == "__main__":
    main()
