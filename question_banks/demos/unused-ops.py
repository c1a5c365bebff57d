"""Find out which unused ops a graph skips.

Eagerly, every op runs. A graph runs only what its results and its
side effects need, and an op that is skipped cannot fail.
"""

import tensorflow as tf

INDEX = 7  # knob: a position in a table of three (0 to 9)


def outcome(function):
    calls = tf.Variable(0)
    try:
        function(tf.constant([10, 20, 30]), tf.constant(INDEX), calls)
    except tf.errors.InvalidArgumentError:
        return "InvalidArgumentError"
    return f"ran, calls = {int(calls)}"


def unused_gather(table, index, calls):
    tf.gather(table, index)
    calls.assign_add(1)


def returned_gather(table, index, calls):
    calls.assign_add(1)
    return tf.gather(table, index)


def unused_assertion(table, index, calls):
    tf.debugging.assert_less(index, tf.size(table))
    calls.assign_add(1)


def main():
    print(f"Look at position {INDEX} in a table of three.")
    print("Each function also adds 1 to `calls`, and ignores the sum.")
    print(f"\n{'':<18}{'eagerly':<23}in a tf.function")
    for function in (unused_gather, returned_gather, unused_assertion):
        label = function.__name__.replace("_", " ")
        traced = tf.function(function)
        print(f"{label:<18}{outcome(function):<23}{outcome(traced)}")


SOURCES = [
    "reference_impl.graph.tracing:prune",
    "reference_impl.graph.op:Op.outputs",
]

if __name__ == "__main__":
    main()
