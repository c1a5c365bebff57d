"""Shrink a graph in passes, as Grappler does.

These passes only model Grappler's, which TensorFlow applies to each
tf.function unseen. They rewrite the reference's own graph.
"""

import reference_impl
import tensorflow as tf
from reference_impl import passes

X = 2.0  # knob: the input (-100 to 100)

PASSES = {
    "fold constants": passes.fold_constants,
    "merge duplicates": passes.merge_duplicates,
    "prune": passes.prune,
}


def wasteful(x, ops=reference_impl):
    scale = ops.constant(2.0) * 3.0
    ops.exp(x)  # Nothing uses this.
    return x * scale + x * scale


def main():
    x = float(X)
    first = graph = passes.trace(wasteful, x)
    rows = [("as traced", graph)]
    for name, rewrite in PASSES.items():
        graph = rewrite(graph)
        rows.append((name, graph))

    print("A model of Grappler's passes, not Grappler itself.")
    print(f"{'Before':<34}After")
    after = str(graph).splitlines()
    for line in str(first).splitlines():
        print(f"{line:<34}{after.pop(0) if after else ''}".rstrip())

    print(f"\n{'':<18}nodes  to compute  result")
    for name, graph in rows:
        work = sum(node.op.name != "Const" for node in graph.nodes)
        print(
            f"{name:<18}{len(graph.nodes):>5}{work:>12}{graph(x):>8g}"
        )
    result = tf.function(wasteful)(tf.constant(x), tf)
    print(f"{'tf.function':<35}{result:>8g}")


SOURCES = [
    "reference_impl.passes:fold_constants",
    "reference_impl.passes:merge_duplicates",
    "reference_impl.graph.tracing:prune",
]

if __name__ == "__main__":
    main()
