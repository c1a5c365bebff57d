"""Trace a Python loop and a graph loop.

A loop over Python's range runs during the trace, and leaves a copy of
its body for each turn. AutoGraph turns a loop over tf.range into
tf.while_loop, which is written out here. That holds its body once.
"""

import tensorflow as tf

TURNS = 50  # knob: turns of the longest loop (3 to 500)


def python_loop(body, x, turns):
    for _ in range(turns):
        x = body(x)
    return x


def graph_loop(body, x, turns):
    """What AutoGraph makes of `for _ in tf.range(turns)`."""
    _, x = tf.while_loop(
        lambda i, x: i < turns, lambda i, x: (i + 1, body(x)), (0, x)
    )
    return x


def report(label, loop, turns):
    copies = []

    def body(x):
        copies.append(x)  # Once for each `add` put in the graph.
        return x + 2

    result = tf.function(loop)(body, tf.constant(0), turns)
    print(f"{label:<24}{turns:6}{len(copies):16}{int(result):8}")


def main():
    print("The loop's body is x = x + 2.\n")
    print(f"{'':<24}{'turns':>6}{'adds in graph':>16}{'result':>8}")
    for label, loop in {
        "for _ in range(n)": python_loop,
        "for _ in tf.range(n)": graph_loop,
    }.items():
        for turns in (1, 2, TURNS):
            report(label, loop, turns)
    print("\nThe second is run as the tf.while_loop that it becomes.")


SOURCES = [
    "reference_impl.api.control_flow:_loop",
    "reference_impl.graph.tracing:record",
]

if __name__ == "__main__":
    main()
