"""Add the same floats in another order.

Each float32 addition rounds, so the grouping changes the result.
Grappler regroups constants, and kernels such as oneDNN's split a sum
their own way. Here the regrouping is written out, and a model of
Grappler's pass folds the constants.
"""

import numpy as np
import reference_impl
import tensorflow as tf
from reference_impl import passes

BIG = 1e8  # knob: the constant that is added and taken away (1 to 1e9)
LANES = 8  # knob: partial sums that are kept side by side (1 to 64)


def add_up(values, lanes):
    """Keep a running sum in each lane, then add up the lanes."""
    sums = [tf.constant(0.0)] * lanes
    for i, value in enumerate(values):
        sums[i % lanes] += value
    return float(sum(sums))


def regrouped(x, ops=reference_impl):
    """(x + c) - c, with the constants brought together."""
    big = ops.constant(float(BIG))
    return x + (big - big)


def main():
    print("A model of regrouping, not Grappler or oneDNN itself.")
    x, big = tf.constant(1.0), tf.constant(float(BIG))
    print(f"\nWith x = 1 and c = {BIG:g}:")
    print(f"  (x + c) - c, as written        {float(x + big - big):g}")
    graph = passes.trace(regrouped, 1.0)
    folded = passes.prune(passes.fold_constants(graph))
    print(f"  x + (c - c), constants folded  {folded(1.0):g}")
    print("The folded graph has no c left in it:")
    print(*str(folded).splitlines()[1:-1], sep="\n")

    values = [1 / n for n in range(1, 501)]
    plain, split = add_up(values, 1), add_up(values, LANES)
    print(f"\n1 + 1/2 + ... + 1/{len(values)}:")
    print(f"  {'one by one':<30} {plain:.7f}")
    print(f"  {f'in {LANES} lanes':<30} {split:.7f}")
    print(f"  {'in float64':<30} {sum(values):.7f}")
    print(f"  {'the first two are equal':<30} {plain == split}")
    close = np.isclose(plain, split, rtol=1e-5)
    print(f"  {'within a relative 1e-5':<30} {close}")


SOURCES = [
    "reference_impl.graph.op:Op.outputs",
    "reference_impl.passes:fold_constants",
]

if __name__ == "__main__":
    main()
