"""Parallel reads work file by file.

num_parallel_reads is an interleave: it changes the order of the
records, and gives each file one reader. Leave the number of open
files to TensorFlow, and the order depends on the machine.
"""

import contextlib
import os
import tempfile
import threading

import tensorflow as tf

FILES = 4  # knob: files to read (1 to 6)
READS = 2  # knob: num_parallel_reads (1 to 8)

paths = list("abcdef"[:FILES])


def main():
    for path in paths:
        with tf.io.TFRecordWriter(path) as writer:
            for number in range(2):
                writer.write(f"{path}{number}")

    print("Record b0 is the first of file b.")
    for reads in None, READS:
        dataset = tf.data.TFRecordDataset(paths, None, None, reads)
        print(f"  num_parallel_reads={reads!s:4}", order(dataset))

    print("\ninterleave, with the cycle_length that it would pick on")
    for count in 1, 2, 8:
        print(f"  {count} core(s):", interleaved(count))
    same = interleaved(None) == interleaved(cores())
    print("Here, the default gives the order for our cores:", same)

    print(f"\nMost reads at once, with {READS} allowed")
    for count in 1, FILES:
        print(f"  records in {count} file(s):", reads_at_once(count))


def interleaved(cycle_length):
    names = tf.data.Dataset.from_tensor_slices(paths)
    read = tf.data.TFRecordDataset
    return order(names.interleave(read, cycle_length))


def order(dataset):
    return " ".join(record.numpy().decode() for record in dataset)


def cores():
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count()


def reads_at_once(files):
    running, overlaps = [], []
    crowded = threading.Event()

    def slowly(record):
        running.append(None)
        overlaps.append(len(running))
        if len(running) >= READS:
            crowded.set()
        crowded.wait(0.4)  # A read lingers, so that others can join it.
        crowded.set()
        running.pop()
        return record

    def read(path):
        return tf.data.TFRecordDataset(path).map(
            lambda x: tf.numpy_function(slowly, [x], tf.string)
        )

    # One cycle only, as TensorFlow also starts on the next files early.
    names = tf.data.Dataset.from_tensor_slices(paths[:files][:READS])
    options = tf.data.Options()
    options.threading.private_threadpool_size = 16  # On one core too.
    dataset = names.interleave(read, READS, num_parallel_calls=READS)
    list(dataset.with_options(options))
    return max(overlaps)


SOURCES = [
    "reference_impl.api.data.files:FileDataset._start",
    "reference_impl.api.data.flattening:_InterleaveDataset",
    "reference_impl.pipeline.parallel_interleave:ParallelInterleave.has_room",
]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as tmp, contextlib.chdir(tmp):
        main()
