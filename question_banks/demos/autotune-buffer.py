"""Watch prefetch(AUTOTUNE) grow its buffer.

The source makes an element only when it has a permit, so the demo
decides what each request finds. The depth is measured by letting the
source run until it stops.
"""

import threading
import time

import tensorflow as tf

IN_A_ROW = 6  # knob: requests in each of the long runs (3 to 20)


def main():
    dataset = tf.data.Dataset.range(1000).map(
        lambda index: tf.numpy_function(make, [index], tf.int64)
    )
    iterator = iter(dataset.prefetch(tf.data.AUTOTUNE))
    print(f"{'What the requests found':42} depth afterwards")
    starve(iterator, ready=0, times=1)
    depth = report("nothing yet: the very first request")
    for times in 2, 2, IN_A_ROW:
        starve(iterator, depth, times)
        depth = report(
            f"a full buffer, then {times} times an empty one"
        )
    for _ in range(IN_A_ROW):
        permits.release()
        waiting.remove(int(next(iterator)))
        time.sleep(0.02)
    report(f"{IN_A_ROW} times a full buffer, never an empty one")
    permits.release(1000)  # Leave no thread blocked.


def make(index):
    permits.acquire()
    waiting.add(int(index))
    return index


def starve(iterator, ready, times):
    """Take what is ready, then ask for elements not yet made."""
    for _ in range(ready):
        waiting.remove(int(next(iterator)))
    for _ in range(times):
        threading.Timer(0.03, permits.release).start()
        waiting.remove(int(next(iterator)))


def report(title):
    permits.release(100)
    depth = None
    while depth != len(waiting):
        depth = len(waiting)
        time.sleep(0.1)
    while permits.acquire(blocking=False):
        pass
    print(f"{title:42} {depth:2} {'■' * depth}")
    return depth


permits = threading.Semaphore(0)
waiting = set()  # Made, and not yet taken.

SOURCES = [
    "reference_impl.pipeline.autotune.prefetch_depth:PrefetchDepth",
    "reference_impl.pipeline.autotune.stages:TunedPrefetch",
]

if __name__ == "__main__":
    main()
