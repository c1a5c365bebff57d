"""Keep the buffer full between epochs.

A prefetch stops at the end of its input, and a new pass starts with an
empty buffer. With `repeat` before it, it never sees an epoch end.
"""

import time

import tensorflow as tf

ROWS = 5  # knob: rows in an epoch (1 to 50)
DEPTH = 3  # knob: the prefetch buffer's size (1 to 32)

PIPELINES = {
    "prefetch, and a loop for each epoch": (
        lambda rows: rows.prefetch(DEPTH)
    ),
    "prefetch, then repeat": lambda rows: rows.prefetch(DEPTH).repeat(),
    "repeat, then prefetch": lambda rows: rows.repeat().prefetch(DEPTH),
}


def main():
    print(f"The loop is on the last of the first epoch's {ROWS} rows.")
    print(f"\n{'':36} rows made  ready for epoch 2")
    for title, build in PIPELINES.items():
        made = made_by_the_last_step(build)
        print(f"{title:36} {made:9} {made - ROWS:18}")


def made_by_the_last_step(build):
    made = tf.Variable(0)
    rows = tf.data.Dataset.range(ROWS).map(lambda _: made.assign_add(1))
    # Or TensorFlow would add a prefetch of its own after `repeat`.
    plain = tf.data.Options()
    plain.experimental_optimization.apply_default_optimizations = False
    iterator = iter(build(rows).with_options(plain))
    for _ in range(ROWS):
        next(iterator)
    time.sleep(0.3)  # The last step.
    return int(made)


SOURCES = [
    "reference_impl.pipeline.background:BackgroundStage.pull_into",
    "reference_impl.pipeline.repeat:Repeat",
]

if __name__ == "__main__":
    main()
