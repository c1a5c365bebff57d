"""Set options for a whole pipeline.

with_options returns an ordinary dataset, whose private class is named
after that last step. The options of all steps are merged, the later
value wins, and the result holds for every stage, earlier ones too.
"""

import threading

import tensorflow as tf

ROWS = 4  # knob: rows in the dataset (2 to 10)

released = threading.Event()


def main():
    rows = tf.data.Dataset.range(ROWS)
    strict = rows.with_options(options(deterministic=True))
    print("After with_options(deterministic=True)")
    describe(strict)
    print("  elements:", [int(x) for x in strict])

    mapped = strict.map(hold_up_zero, num_parallel_calls=2)
    print("\nThen a parallel map, which holds up element 0")
    describe(mapped)

    loose = mapped.with_options(options(deterministic=False))
    print("\nThen with_options(deterministic=False)")
    describe(loose)
    iterator = iter(loose)
    first = int(next(iterator))
    released.set()
    print("  the earlier map let element 0 be overtaken:", first != 0)

    try:
        loose.options().deterministic = True
    except ValueError as error:
        print("\nAssigning to options():", type(error).__name__)


def options(deterministic):
    options = tf.data.Options()
    options.deterministic = deterministic
    options.threading.private_threadpool_size = 4  # On one core too.
    return options


def hold_up_zero(x):
    def wait(value):
        if value == 0:
            released.wait(10)
        return value

    return tf.numpy_function(wait, [x], tf.int64)


def describe(dataset):
    name = type(dataset).__name__
    is_dataset = isinstance(dataset, tf.data.Dataset)
    print(f"  class: {name}, is a tf.data.Dataset: {is_dataset}")
    print("  options().deterministic:", dataset.options().deterministic)


SOURCES = [
    "reference_impl.api.data.performance:_OptionsDataset",
    "reference_impl.api.data.options:OptionGroup.merge",
    "reference_impl.api.data.dataset:Dataset.__iter__",
]

if __name__ == "__main__":
    main()
