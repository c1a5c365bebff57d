"""A serial stage sets the ceiling.

A generator makes one element at a time, and a filter tests one at a
time. More calls elsewhere cannot beat that: this is Amdahl's law. To
raise the ceiling, move work out of the serial stage into the map.
"""

import time

import tensorflow as tf

SERIAL_MS = 10.0  # knob: simulated serial work per image (5 to 50)
DECODE_MS = 40.0  # knob: simulated parallel work per image (5 to 100)
CALLS = 16  # knob: num_parallel_calls (2 to 32)
IMAGES = 16  # knob: images in a pass (4 to 32)


class Work:
    """A simulated job that notes how many of its kind are running."""

    def __init__(self, milliseconds):
        self.seconds = milliseconds / 1000
        self.running, self.overlaps = [], []

    def run(self, x):
        self.running.append(None)
        self.overlaps.append(len(self.running))
        time.sleep(self.seconds)
        self.running.pop()
        return x

    def op(self, x):
        return tf.reshape(
            tf.numpy_function(self.run, [x], tf.int64), []
        )


def main():
    print(f"A {SERIAL_MS:g} ms job, and a map with {CALLS} calls.")
    print("Do two of those jobs ever overlap?")
    for title, build in PIPELINES.items():
        job = Work(SERIAL_MS)
        list(build(job))
        print(f"  {title + ':':15}", max(job.overlaps) > 1)

    print(f"\nWith the job serial, and {DECODE_MS:g} ms in the map,")
    print("arithmetic gives these rates, in images a second:")
    print(f"  plain map {1000 / (SERIAL_MS + DECODE_MS):4.0f}")
    for calls in sorted({2, 4, 8, CALLS, 64}):
        # The stages overlap, so the slower one sets the pace.
        pace = max(SERIAL_MS, DECODE_MS / calls)
        print(f"  {calls:3} calls {1000 / pace:4.0f}")
    print("\nIn the lab, b times the three pipelines.")


def in_generator(job):
    source = tf.data.Dataset.from_generator(
        lambda: map(job.run, range(IMAGES)),
        output_signature=tf.TensorSpec([], tf.int64),
    )
    return in_parallel(source, Work(DECODE_MS).op)


def in_filter(job):
    source = tf.data.Dataset.range(IMAGES)
    decoded = in_parallel(source, Work(DECODE_MS).op)
    return decoded.filter(lambda x: job.op(x) >= 0)


def in_map(job):
    def decode_and_test(x):
        image = Work(DECODE_MS).op(x)
        return image, job.op(image) >= 0

    tested = in_parallel(tf.data.Dataset.range(IMAGES), decode_and_test)
    kept = tested.filter(lambda image, keep: keep)
    return kept.map(lambda image, _: image)


def in_parallel(dataset, function):
    return dataset.map(function, CALLS, use_unbounded_threadpool=True)


PIPELINES = {
    "in a generator": in_generator,
    "in a filter": in_filter,
    "in the map": in_map,
}
VARIANTS = {
    "in a generator": lambda: in_generator(Work(SERIAL_MS)),
    "in a filter": lambda: in_filter(Work(SERIAL_MS)),
    "in the map": lambda: in_map(Work(SERIAL_MS)),
}
WORKLOAD = (
    f"Simulated work: {IMAGES} images that each take {DECODE_MS:g} ms "
    f"in a parallel map, and {SERIAL_MS:g} ms in one of three places."
)
SOURCES = [
    "reference_impl.pipeline.parallel_map:ParallelMap.work",
    "reference_impl.pipeline.filter:Filter",
]

if __name__ == "__main__":
    main()
