"""Find what the RAM budget leaves out.

`autotune.ram_budget` limits what the tuner may add. A buffer whose size
you chose, and a cache, hold as much as they would without it.
"""

import time

import tensorflow as tf

BUDGET_KB = 1  # knob: the tuner's budget, in KiB (1 to 1000)
SIZE = 50  # knob: the size of the fixed buffers (2 to 100)

ROWS = 200


def main():
    print(f"Rows take 1 KiB each, and the budget is {BUDGET_KB} KiB.")
    print(f"\n{'':20} most KiB held")
    for title, build in {
        "prefetch(AUTOTUNE)": lambda ds: ds.prefetch(tf.data.AUTOTUNE),
        f"prefetch({SIZE})": lambda ds: ds.prefetch(SIZE),
        f"shuffle({SIZE})": lambda ds: ds.shuffle(SIZE),
    }.items():
        print(f"{title:20} {most_ahead(build):13}")
    print(f"{'cache()':20} {replayed():13}")


def most_ahead(build):
    dataset, made = pipeline(build)
    most = 0
    for taken, _ in enumerate(dataset, start=1):
        if taken % 50 == 1:  # Pauses and sprints invite the tuner.
            most = max(most, once_still(made) - taken)
    return most


def replayed():
    dataset, made = pipeline(lambda ds: ds.cache())
    delivered = len(list(dataset)) + len(list(dataset))
    return delivered - int(made)


def pipeline(build):
    made = tf.Variable(0)
    rows = tf.data.Dataset.range(ROWS).map(
        lambda _: tf.fill([256], made.assign_add(1))
    )
    options = tf.data.Options()
    options.autotune.ram_budget = BUDGET_KB * 1024
    options.experimental_optimization.inject_prefetch = False
    return build(rows).with_options(options), made


def once_still(counter):
    """Many short looks, as one long one could fall in a stall."""
    counts = []
    while len(counts) < 8 or counts[-8] != counts[-1]:
        time.sleep(0.01)
        counts.append(int(counter))
    return counts[-1]


SOURCES = [
    "reference_impl.pipeline.autotune.tuner:Tuner.record_request",
    "reference_impl.pipeline.autotune.prefetch_depth:PrefetchDepth",
]

if __name__ == "__main__":
    main()
