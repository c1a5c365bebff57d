"""Build a recipe, then run it.

A dataset describes a pipeline. A method such as map returns a new
description and leaves the old one alone. The work is done when
something iterates, and is done again for each pass.
"""

import tensorflow as tf

ROWS = 3  # knob: rows in the dataset (1 to 10)
PASSES = 2  # knob: passes over the mapped dataset (1 to 5)

calls = []


def main():
    rows = tf.data.Dataset.range(ROWS)

    print("rows.map(times_ten), with the result dropped")
    rows.map(times_ten)
    print("  rows yields:", values(rows))
    print("  elements processed:", len(calls))

    print("\nmapped = rows.map(times_ten)")
    mapped = rows.map(times_ten)
    print("  mapped is rows:", mapped is rows)
    print("  elements processed:", len(calls))

    for number in range(1, PASSES + 1):
        print(f"Pass {number} yields:", values(mapped))
        print("  elements processed:", len(calls))


def times_ten(x):
    def counted(value):
        calls.append(value)
        return value * 10

    # Plain Python here would run only while the function is traced.
    return tf.numpy_function(counted, [x], tf.int64)


def values(dataset):
    return [int(x) for x in dataset]


SOURCES = [
    "reference_impl.api.data.dataset:Dataset.map",
    "reference_impl.api.data.dataset:Dataset.__iter__",
    "reference_impl.pipeline.map:Map",
]

if __name__ == "__main__":
    main()
