"""Calls in flight: Little's law.

Calls in progress = calls per second x seconds per call. A call that
waits needs no core, but it does hold a thread. By default, a map's
calls run in a pool that has only one thread for each core.
"""

import math
import threading

import tensorflow as tf

RATE = 300  # knob: the records wanted each second (50 to 500)
LATENCY_MS = 40  # knob: the wait for one record (10 to 100)
CORES = 4  # knob: the cores of the pretended host (1 to 16)

NEEDED = math.ceil(RATE * LATENCY_MS / 1000)


def main():
    print(f"{RATE} records a second, at {LATENCY_MS} ms each, need")
    print(f"{NEEDED} in flight, if the thread pool has room for them.")
    print(f"This pool has {CORES}, like a host with so many cores.\n")
    print(f"{'':41}in flight  so, per second")
    show(NEEDED)
    show(4 * NEEDED)
    show(NEEDED, deterministic=False)
    show(math.ceil(NEEDED / 2), use_unbounded_threadpool=True)
    show(NEEDED, use_unbounded_threadpool=True)


def show(calls, **how):
    title = f"{calls} calls" + "".join(f", {k}={how[k]}" for k in how)
    count = in_flight(calls, **how)
    print(f"{title:41}{count:9}{1000 * count / LATENCY_MS:16.0f}")


def in_flight(calls, **how):
    running, overlaps = [], []
    crowded = threading.Event()

    def fetch(x):
        running.append(None)
        overlaps.append(len(running))
        if len(running) >= calls:
            crowded.set()
        crowded.wait(0.2)  # A call lingers, so that others can join it.
        crowded.set()
        running.pop()
        return x

    dataset = tf.data.Dataset.range(2 * calls).map(
        lambda x: tf.numpy_function(fetch, [x], tf.int64), calls, **how
    )
    host = tf.data.Options()
    host.threading.private_threadpool_size = CORES
    list(dataset.with_options(host))
    return max(overlaps)


SOURCES = [
    "reference_impl.api.data.parallelism:Parallelism.start",
    "reference_impl.api.data.run:Run.threads",
    "reference_impl.pipeline.background:BackgroundStage.reserve",
]

if __name__ == "__main__":
    main()
