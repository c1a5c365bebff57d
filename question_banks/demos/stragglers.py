"""One slow call can stop all the others.

A result keeps its slot in a parallel map until it is delivered. In
order, nothing behind a slow call can be delivered, so the slots fill
up and the threads fall idle. Out of order, it holds only its own slot.
"""

import contextlib
import queue
import time

import tensorflow as tf

CALLS = 4  # knob: num_parallel_calls (2 to 8)
EVERY = 12  # knob: one element in this many is slow (10 to 30)
SLOW_MS = 100.0  # knob: the simulated slow call (10 to 500)
QUICK_MS = 2.0  # knob: the simulated usual call (1 to 10)

ROWS = 4 * EVERY


def main():
    print(f"Element 0 of {ROWS} is held up. Of the rest, these finish:")
    for title, build in PIPELINES.items():
        count = finished_meanwhile(build)
        # TensorFlow has one more slot while the consumer is waiting.
        amount = f"{CALLS} at most" if count <= CALLS else count
        print(f"  {title + ':':19}", amount)

    mean = (SLOW_MS + (EVERY - 1) * QUICK_MS) / EVERY
    cycle = SLOW_MS + (EVERY - CALLS) / CALLS * QUICK_MS
    print(f"\nCalls take {QUICK_MS:g} ms, but one in {EVERY} takes")
    print(f"{SLOW_MS:g} ms. For {CALLS} calls, arithmetic gives about:")
    rate(CALLS / QUICK_MS, "if the slow ones are forgotten")
    rate(CALLS / mean, "from the mean time, if no slot is idle")
    rate(EVERY / cycle, "in order, as each slow call stops the rest")
    print("\nIn the lab, b times the four pipelines.")


def rate(per_millisecond, assumption):
    print(f"  {1000 * per_millisecond:5.0f} a second {assumption}")


def finished_meanwhile(build):
    finished, seen = queue.SimpleQueue(), []

    def fetch(x):
        if x == 0:  # It waits until the others stop getting anywhere.
            with contextlib.suppress(queue.Empty):
                while len(seen) < ROWS - 1:
                    seen.append(finished.get(timeout=0.3))
        else:
            finished.put(x)
        return x

    list(build(fetch))
    return len(seen)


def mapped(fetch, calls=CALLS, deterministic=True):
    return tf.data.Dataset.range(ROWS).map(
        lambda x: tf.numpy_function(fetch, [x], tf.int64),
        num_parallel_calls=calls,
        deterministic=deterministic,
        use_unbounded_threadpool=True,
    )


def sometimes_slow(x):
    time.sleep((QUICK_MS if x % EVERY else SLOW_MS) / 1000)
    return x


def timed(build):
    """The benchmark checks that the variants give the same elements."""
    return lambda: sorted(int(x) for x in build(sometimes_slow))


PIPELINES = {
    "in order": mapped,
    "with prefetch": lambda fetch: mapped(fetch).prefetch(ROWS),
    "out of order": lambda fetch: mapped(fetch, deterministic=False),
    f"in order, {ROWS} calls": lambda fetch: mapped(fetch, ROWS),
}
VARIANTS = {name: timed(build) for name, build in PIPELINES.items()}
WORKLOAD = (
    f"Simulated work: {ROWS} calls of {QUICK_MS:g} ms, "
    f"but one in {EVERY} takes {SLOW_MS:g} ms."
)
SOURCES = [
    "reference_impl.pipeline.parallel_map:ParallelMap.next_slot",
    "reference_impl.pipeline.background:BackgroundStage.reserve",
    "reference_impl.pipeline.background:BackgroundStage.take",
]

if __name__ == "__main__":
    main()
