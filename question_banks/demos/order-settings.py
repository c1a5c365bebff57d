"""Which setting lets a map reorder?

A map needs parallel calls before it can reorder anything. Then its
own deterministic argument decides. The option of that name is only
the default, for the stages that leave the argument out.
"""

import threading
import warnings

import tensorflow as tf

CALLS = 4  # knob: num_parallel_calls (2 to 8)

SETTINGS = [
    (CALLS, None, None),
    (CALLS, False, None),
    (CALLS, None, False),
    (CALLS, False, True),
    (CALLS, True, False),
    (None, False, None),
]


def main():
    print("Element 0 is slow. Is it overtaken?\n")
    print("                    deterministic")
    print("num_parallel_calls  argument  option  overtaken")
    for calls, argument, option in SETTINGS:
        result = overtaken(calls, argument, option)
        print(f"{calls!s:20}{argument!s:10}{option!s:8}{result}")


def overtaken(calls, argument, option):
    delivered = threading.Event()

    def load(x):
        if x == 0:
            delivered.wait(0.25)
        return x

    options = tf.data.Options()
    options.threading.private_threadpool_size = 8  # On one core too.
    if option is not None:
        options.deterministic = option
    dataset = tf.data.Dataset.range(CALLS).map(
        lambda x: tf.numpy_function(load, [x], tf.int64),
        num_parallel_calls=calls,
        deterministic=argument,
    )
    iterator = iter(dataset.with_options(options))
    first = int(next(iterator))
    delivered.set()
    list(iterator)
    return first != 0


SOURCES = [
    "reference_impl.api.data.parallelism:Parallelism.start",
    "reference_impl.pipeline.parallel_map:ParallelMap.next_slot",
]

if __name__ == "__main__":
    # The last row draws a warning that its argument has no effect.
    with warnings.catch_warnings(action="ignore"):
        main()
