"""See eager execution beside tracing.

At the top level an op runs at once. In tf.function and Dataset.map,
Python runs once to record a graph, and only the graph runs again.
"""

import tensorflow as tf


def double(x):
    print("  Python runs; eager:", tf.executing_eagerly())
    print("  it has a value:", hasattr(x, "numpy"))
    return x * 2


def main():
    print("Called directly, with no Session and no switch:")
    print("  result:", double(tf.constant(21)).numpy())

    print("As a tf.function, called three times:")
    traced = tf.function(double)
    results = [int(traced(tf.constant(n))) for n in range(3)]
    print("  results:", results)

    print("In Dataset.map, over three elements:")
    dataset = tf.data.Dataset.range(3).map(double)
    print("  results:", [int(x) for x in dataset])


SOURCES = [
    "reference_impl.graph.op:Op.outputs",
    "reference_impl.graph.tracing:record",
    "reference_impl.graph.tracing:Trace.replay",
]

if __name__ == "__main__":
    main()
