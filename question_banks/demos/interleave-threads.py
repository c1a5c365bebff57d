"""What the threads of interleave share out.

Each thread reads from a different inner dataset, so there can be no
more of them than places in the cycle. Each inner dataset is a whole
pipeline, with its own source and its own parallel calls.
"""

import threading

import tensorflow as tf

CYCLE = 3  # knob: cycle_length, and the number of files (1 to 4)
CALLS = 5  # knob: num_parallel_calls of the inner map (1 to 8)

inputs = tf.data.Dataset.range(CYCLE)


def main():
    print(f"interleave with cycle_length={CYCLE}")
    for calls in CYCLE, CYCLE + 1, tf.data.AUTOTUNE:
        shown = "AUTOTUNE" if calls == tf.data.AUTOTUNE else calls
        print(f"  num_parallel_calls={shown}:", verdict(calls))

    print(f"\nEach of {CYCLE} files has a map with {CALLS} calls")
    print("  most calls at once:", nested_calls())

    print(f"\n{CYCLE} workers each run a generator of six rows")
    print("  the whole of it: ", *generated(lambda worker: (0, 1)))
    print("  a share, by args:", *generated(lambda w: (w, CYCLE)))


def verdict(calls):
    try:
        in_parallel(tf.data.Dataset.from_tensors, calls)
    except tf.errors.InvalidArgumentError as error:
        return type(error).__name__
    return "accepted"


def nested_calls():
    running, overlaps = [], []
    crowded = threading.Event()

    def decode(record):
        running.append(None)
        overlaps.append(len(running))
        if len(running) >= CYCLE * CALLS:
            crowded.set()
        crowded.wait(5)  # A call lingers, so that others can join it.
        crowded.set()
        running.pop()
        return record

    def read(file):
        return tf.data.Dataset.range(2 * CALLS).map(
            lambda x: tf.numpy_function(decode, [x], tf.int64), CALLS
        )

    list(in_parallel(read))
    return max(overlaps)


def generated(share):
    def rows(first, step):
        yield from range(first, 6, step)

    def reader(worker):
        spec = tf.TensorSpec([], tf.int64)
        return tf.data.Dataset.from_generator(
            rows, args=share(worker), output_signature=spec
        )

    return [int(row) for row in in_parallel(reader)]


def in_parallel(read, calls=CYCLE):
    options = tf.data.Options()
    options.threading.private_threadpool_size = 48  # On one core too.
    dataset = inputs.interleave(read, CYCLE, num_parallel_calls=calls)
    return dataset.with_options(options)


SOURCES = [
    "reference_impl.pipeline.parallel_interleave:ParallelInterleave.work",
    "reference_impl.api.data.flattening:_ParallelInterleaveDataset",
    "reference_impl.pipeline.parallel_map:ParallelMap.work",
]

if __name__ == "__main__":
    main()
