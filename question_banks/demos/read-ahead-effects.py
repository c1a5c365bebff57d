"""Catch prefetch running your code early.

What is in the buffer has been made already. It misses a later change
of setting, and it has left the source even if nobody ever takes it.
"""

import time

import tensorflow as tf

DEPTH = 3  # knob: the prefetch buffer's size (1 to 10)
COUNT = 8  # knob: elements in the source (2 to 10)


def main():
    print("A size goes from 64 to 128 at the end of the first step.")
    for title, depth in ("no prefetch", 0), ("prefetch", DEPTH):
        print(f"  {title:12}", *sizes_seen(depth))
    print("\nOne job is taken from a shared stream, just for a look.")
    print("Then a new loop over the same dataset gets:")
    for title, depth in ("no prefetch", 0), ("prefetch", DEPTH):
        print(f"  {title:12}", jobs_left(depth))


def sizes_seen(depth):
    size = 64
    iterator = read(lambda: (size for _ in range(COUNT)), depth)
    first = next(iterator)
    time.sleep(0.25)  # The first step.
    size = 128
    return [first, *iterator]


def jobs_left(depth):
    jobs = iter(range(COUNT))
    look = read(lambda: jobs, depth)
    next(look)
    time.sleep(0.25)
    return [int(job) for job in read(lambda: jobs, depth)]


def read(generator, depth):
    dataset = tf.data.Dataset.from_generator(
        generator, output_signature=tf.TensorSpec([], tf.int32)
    )
    if depth:
        dataset = dataset.prefetch(depth)
    # Or TensorFlow would read ahead of its own accord.
    plain = tf.data.Options()
    plain.experimental_optimization.apply_default_optimizations = False
    return dataset.with_options(plain).as_numpy_iterator()


SOURCES = [
    "reference_impl.pipeline.prefetch:Prefetch",
    "reference_impl.pipeline.background:BackgroundStage.close",
]

if __name__ == "__main__":
    main()
