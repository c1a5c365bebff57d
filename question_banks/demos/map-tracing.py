"""Find what tracing freezes in a map.

map calls your function at once, on a tensor with no value, and keeps
the ops. Whatever Python worked out in that call is now a constant.
"""

import itertools

import tensorflow as tf

ELEMENTS = 3  # knob: elements in the dataset (1 to 6)
LATER = 10  # knob: the factor that is set afterwards (2 to 100)

numbers = tf.data.Dataset.range(1, ELEMENTS + 1)


def main():
    print("The elements:", values(numbers))

    print("\nNumbering them from 0")
    counter = itertools.count()
    by_python = numbers.map(lambda x: next(counter))
    by_dataset = numbers.enumerate().map(lambda index, x: index)
    print("  a Python counter:", values(by_python))
    print("  enumerate():     ", values(by_dataset))

    print(f"\nA factor is 1 when map is called, and {LATER} afterwards")
    plain, variable = 1, tf.Variable(1, dtype=tf.int64)
    by_plain = numbers.map(lambda x: x * plain)
    by_variable = numbers.map(lambda x: x * variable)
    plain = LATER
    variable.assign(LATER)
    print("  a Python int: ", values(by_plain))
    print("  a tf.Variable:", values(by_variable))

    print("\nThe different file names that are made of them")
    show_names("an f-string:  ", lambda x: f"{x}.png")
    show_names("tf.as_string: ", lambda x: tf.as_string(x) + ".png")


def values(dataset):
    return [int(x) for x in dataset]


def show_names(title, name_of):
    names = set(numbers.map(name_of).as_numpy_iterator())
    print(" ", title, *sorted(name.decode() for name in names))


SOURCES = [
    "reference_impl.graph.tracing:record",
    "reference_impl.graph.op:Graph.capture",
    "reference_impl.graph.tracing:Trace.replay",
]

if __name__ == "__main__":
    main()
