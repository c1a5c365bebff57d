"""Let AUTOTUNE pick threads and buffer sizes.

`fetch` only waits (simulated latency), so it gains from many threads.
`decode` really computes, so it gains nothing beyond the cores.
"""

import logging
import time
import zlib

import numpy as np
import tensorflow as tf

LATENCY_MS = 6.0  # knob: the simulated wait per image (0 to 100)
IMAGES = 40  # knob: images in the dataset (1 to 1000)
CPU_BUDGET = 0  # knob: cores to tune for, or 0 for all (0 to 256)
RAM_BUDGET_KB = 0  # knob: for buffers, or 0 for ample (0 to 999999)
FIXED = 2  # knob: threads and depth, untuned (1 to 16, or AUTOTUNE)


def main():
    # The reference logs its decisions. TensorFlow shows none.
    log = logging.getLogger("reference_impl.autotune")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)

    print("tf.data.AUTOTUNE is", tf.data.AUTOTUNE)
    print("Each stage starts small, and is measured as it runs:")
    seen = 0
    for _ in pipeline(tf.data.AUTOTUNE).repeat(4):
        seen += 1
        if seen % 50 == 0:
            time.sleep(0.03)  # The consumer pauses now and then.
    print(seen, "images, in the order they would have had untuned.")


def pipeline(setting):
    dataset = (
        tf.data.Dataset.range(IMAGES)
        .map(fetch, num_parallel_calls=setting)
        .map(decode, num_parallel_calls=setting)
    )
    if setting:
        dataset = dataset.prefetch(setting)
    return dataset.with_options(budgets())


def fetch(index):
    def download(index):
        time.sleep(LATENCY_MS / 1000)
        return stored[index % 4]

    return tf.numpy_function(download, [index], tf.string)


def decode(blob):
    pixels = tf.io.decode_compressed(blob, "ZLIB")
    return tf.io.decode_raw(pixels, tf.uint8)


def budgets():
    options = tf.data.Options()
    options.autotune.cpu_budget = CPU_BUDGET
    options.autotune.ram_budget = RAM_BUDGET_KB * 1024
    # So that TensorFlow neither adds threads nor caps them at cores.
    optimization = options.experimental_optimization
    optimization.apply_default_optimizations = False
    options.threading.private_threadpool_size = 16
    return options


def compressed_images():
    rng = np.random.default_rng(0)
    pixels = rng.integers(0, 16, (4, 256, 256, 3), np.uint8)
    return [zlib.compress(image.tobytes(), 1) for image in pixels]


stored = compressed_images()

VARIANTS = {
    "sequential": lambda: pipeline(None),
    f"{FIXED} everywhere": lambda: pipeline(FIXED),
    "AUTOTUNE": lambda: pipeline(tf.data.AUTOTUNE),
}
SWEEP_VALUES = {"FIXED": [1, 2, 4, 8, 16]}
WORKLOAD = (
    f"Simulated latency of {LATENCY_MS:g} ms for each of {IMAGES} "
    "images, then real work: inflating it."
)
SOURCES = [
    "reference_impl.pipeline.autotune.hill_climb:hill_climb",
    "reference_impl.pipeline.autotune.wait:chance_empty",
    "reference_impl.pipeline.autotune.meter:Meter.update",
    "reference_impl.pipeline.autotune.prefetch_depth:PrefetchDepth",
]

if __name__ == "__main__":
    main()
