"""Count how often a tf.function traces.

A tensor counts by its dtype and shape, but a Python number by its
value. Each new kind of call runs the Python again for a new graph.
"""

import tensorflow as tf

CALLS = 6  # knob: calls in each row (1 to 12)


def report(label, arguments, **options):
    traced_for = []

    @tf.function(**options)
    def double(x):
        traced_for.append(x)  # Plain Python: it runs only in a trace.
        return x * 2

    marks = []
    for argument in arguments:
        before = len(traced_for)
        double(argument)
        marks.append("T" if len(traced_for) > before else ".")
    print(f"{label:<34}{len(traced_for):>6}  {' '.join(marks)}")


def main():
    numbers = range(1, CALLS + 1)
    vectors = [tf.ones([n]) for n in numbers]
    any_length = [tf.TensorSpec([None], tf.float32)]

    print(f"{'Called with':<34}Traces  T traced, . reused")
    report("Python numbers 1, 2, 3, ...", numbers)
    report("the same numbers as tensors", map(tf.constant, numbers))
    report("vectors of length 1, 2, 3, ...", vectors)
    report(
        "  and reduce_retracing=True", vectors, reduce_retracing=True
    )
    report(
        "  and an input_signature", vectors, input_signature=any_length
    )
    print()
    print("Pass tensors, and give None for a length that varies.")


SOURCES = [
    "reference_impl.api.function:Function._concrete",
    "reference_impl.api.call_types:Call._sort",
    "reference_impl.api.call_types:CallType",
]

if __name__ == "__main__":
    main()
