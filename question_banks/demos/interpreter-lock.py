"""See which Python callbacks overlap.

A parallel map's threads share one interpreter, and its lock (the GIL).
Python code holds the lock. Waiting and some native code let go of it.
"""

import sys
import threading
import time
import zlib

import tensorflow as tf

CALLS = 4  # knob: num_parallel_calls (2 to 16)

BLOB = bytes(range(256)) * 1000


def main():
    print(f"tf.py_function in a map with num_parallel_calls={CALLS}.")
    print("Python's time slicing is off, so that two calls which")
    print("only take turns with the lock do not count as overlapping.")
    print(f"\n{'The callback':<32}Did two run at once?")
    usual = sys.getswitchinterval()
    sys.setswitchinterval(100)
    try:
        show("adds up in a Python loop", add_up, tries=5)
        show("sleeps, as if for a server", lambda: time.sleep(0.01))
        show("compresses with zlib", lambda: zlib.compress(BLOB))
    finally:
        sys.setswitchinterval(usual)


def add_up():
    total = 0
    for number in range(50_000):
        total += number


def show(title, work, tries=1000):
    running, met = [], threading.Event()

    def call(x):
        running.append(x)
        if len(running) > 1:
            met.set()
        for _ in range(tries):  # Give another call time to join in.
            if not met.is_set():
                work()
        running.pop()
        return x

    dataset = tf.data.Dataset.range(CALLS).map(
        lambda x: tf.py_function(call, [x], tf.int64), CALLS
    )
    options = tf.data.Options()  # Or the cores would cap the threads.
    options.threading.private_threadpool_size = CALLS
    list(dataset.with_options(options))
    print(f"{title:<32}{met.is_set()}")


SOURCES = [
    "reference_impl.pipeline.parallel_map:ParallelMap.work",
    "reference_impl.api.callbacks:_call_on_tensors",
]

if __name__ == "__main__":
    main()
