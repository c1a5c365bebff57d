"""Read several files at once: interleave().

Interleaving mixes the files' records, but on one thread it saves no
time. num_parallel_calls overlaps the waits. Press t to see it.
"""

import time

import tensorflow as tf

FILES = 3  # knob: files to read (1 to 16)
RECORDS = 3  # knob: records in each file (1 to 20)
CYCLE = 3  # knob: cycle_length, the files open at once (1 to 16)
OPEN_MS = 80.0  # knob: the simulated wait to open a file (0 to 500)
READ_MS = 40.0  # knob: the simulated wait for a record (0 to 500)


def main():
    print("Record b0 is the first of file b.")
    for title, build in PIPELINES.items():
        pairs = (divmod(int(x), RECORDS) for x in build())
        print(f"\n{title}:")
        print(" ", *(f"{chr(97 + file)}{n}" for file, n in pairs))
    print("\nThreads change the time that it takes, not the order.")


def files(cycle_length, calls=None):
    dataset = tf.data.Dataset.range(FILES).interleave(
        records, cycle_length, num_parallel_calls=calls
    )
    # So that TensorFlow neither adds threads nor caps them at cores.
    options = tf.data.Options()
    optimization = options.experimental_optimization
    optimization.apply_default_optimizations = False
    options.threading.private_threadpool_size = 16
    return dataset.with_options(options)


def records(file):
    opened = tf.data.Dataset.from_tensors(file).map(connect)
    return opened.flat_map(positions).map(read)


def connect(file):
    return after(OPEN_MS, file)


def positions(file):
    return tf.data.Dataset.range(file * RECORDS, (file + 1) * RECORDS)


def read(position):
    return after(READ_MS, position)


def after(milliseconds, value):
    def wait(value):
        time.sleep(milliseconds / 1000)
        return value

    return tf.reshape(tf.numpy_function(wait, [value], tf.int64), [])


def in_order(build):
    """The benchmark checks that the variants give the same records."""
    return lambda: sorted(int(record) for record in build())


PIPELINES = {
    "sequential": lambda: files(1),
    "interleaved": lambda: files(CYCLE),
    "parallel": lambda: files(CYCLE, calls=CYCLE),
}
VARIANTS = {name: in_order(build) for name, build in PIPELINES.items()}
WORKLOAD = (
    f"Simulated work: {FILES} files that take {OPEN_MS:g} ms to open, "
    f"and {READ_MS:g} ms for each of {RECORDS} records."
)
SOURCES = [
    "reference_impl.pipeline.interleave:Interleave",
    "reference_impl.pipeline.parallel_interleave:ParallelInterleave.work",
]

if __name__ == "__main__":
    main()
