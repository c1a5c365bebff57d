"""Switch off TensorFlow's own prefetch.

TensorFlow ends a sequential pipeline with a prefetch that you did not
write. The reference adds none, so here it is written out. To see the
real one, turn the knob and run this on both back ends.
"""

import time

import tensorflow as tf

WRITE_IT_OUT = True  # knob: add by hand what TensorFlow would add


def main():
    print("The loop has taken one row, and has not asked for another.")
    if WRITE_IT_OUT:
        print("TensorFlow's own prefetch is written out in this run.")
    print()
    report("default options", tf.data.Options())

    options = tf.data.Options()
    options.experimental_optimization.map_parallelization = False
    report("map_parallelization = False", options)

    options = tf.data.Options()
    options.threading.private_threadpool_size = 1
    report("private_threadpool_size = 1", options)

    options = tf.data.Options()
    options.experimental_optimization.inject_prefetch = False
    report("inject_prefetch = False", options)

    options = tf.data.Options()
    options.autotune.enabled = False
    report("autotune.enabled = False", options)


def report(title, options):
    made = tf.Variable(0)
    rows = tf.data.Dataset.range(100).map(lambda _: made.assign_add(1))
    inject = options.experimental_optimization.inject_prefetch
    if WRITE_IT_OUT and False not in (inject, options.autotune.enabled):
        rows = rows.prefetch(tf.data.AUTOTUNE)
    iterator = iter(rows.with_options(options))
    next(iterator)
    time.sleep(0.25)  # Ample time to read ahead.
    print(f"{title:28} rows made: {int(made)}")


SOURCES = [
    "reference_impl.pipeline.prefetch:Prefetch",
    "reference_impl.pipeline.autotune.stages:TunedPrefetch",
]

if __name__ == "__main__":
    main()
