"""Lose a gradient to None, or to NaN.

A gradient is None when no differentiable path leads to the source. It
is NaN when a path multiplies zero by infinity, which can happen in
the branch that tf.where does not take.
"""

import tensorflow as tf

X = 0.0  # knob: the input of the guarded logarithm (-5 to 5)


def show(label, function, at):
    x = tf.Variable(float(at))
    with tf.GradientTape() as tape:
        y = function(x)
    slope = tape.gradient(y, x)
    slope = "None" if slope is None else f"{float(slope) + 0:g}"
    print(f"  {label:<38}{float(y):8.3g}{slope:>10}")


def through(dtype):
    return lambda x: tf.cast(tf.cast(x, dtype), tf.float32)


def guard_the_result(x):
    return tf.where(x > 0, tf.math.log(x), 0.0)


def guard_the_input_too(x):
    safe = tf.where(x > 0, x, 1.0)
    return tf.where(x > 0, tf.math.log(safe), 0.0)


def main():
    print(f"{'At x = 2.25':<40}{'value':>8}{'gradient':>10}")
    for label, function in {
        "cast to float16 and back": through(tf.float16),
        "cast to int32 and back": through(tf.int32),
        "tf.round(x)": tf.round,
        "tf.constant(x.numpy())": lambda x: tf.constant(x.numpy()),
        "tf.nn.relu(-x)": lambda x: tf.nn.relu(-x),
        "tf.function(tf.square)(x)": tf.function(tf.square),
    }.items():
        show(label, function, 2.25)

    print(f"\nAt x = {X:g}")
    show("tf.math.log(x)", tf.math.log, X)
    show("where(x > 0, log(x), 0)", guard_the_result, X)
    show("the same, of log(where(x > 0, x, 1))", guard_the_input_too, X)


SOURCES = [
    "reference_impl.graph.tape:Tape.backward",
    "reference_impl.graph.tape:has_slope",
]

if __name__ == "__main__":
    main()
