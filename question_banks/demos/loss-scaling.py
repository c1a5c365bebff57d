"""Scale a loss to save a float16 gradient.

A small gradient rounds to zero on its way back through float16. A
larger loss keeps it in range. It has to be scaled down again before
anything, such as clipping, looks at its size.
"""

import tensorflow as tf

SCALE = 1024.0  # knob: what the loss is multiplied by (1 to 8192)
LIMIT = 1.0  # knob: gradients are clipped to this size (0.1 to 10)

SLOPES = [2.0**-27, 0.5, 4.0]


def gradient(scale):
    weights = tf.Variable([1.0, 1.0, 1.0])
    with tf.GradientTape() as tape:
        hidden = tf.cast(weights, tf.float16)
        loss = tf.reduce_sum(tf.cast(hidden, tf.float32) * SLOPES)
        loss *= scale
    return tape.gradient(loss, weights)


def clip(slopes):
    return tf.clip_by_value(slopes, -LIMIT, LIMIT)


def main():
    print(f"Three gradients pass through float16. Scale {SCALE:g}.\n")
    scaled = gradient(SCALE)
    for label, slopes in {
        "exact, and clipped": clip(SLOPES),
        "differentiate, clip": clip(gradient(1.0)),
        "differentiate, scale, unscale, clip": clip(
            gradient(1.0) * SCALE / SCALE
        ),
        "scale, differentiate, clip, unscale": clip(scaled) / SCALE,
        "scale, differentiate, unscale, clip": clip(scaled / SCALE),
    }.items():
        cells = "".join(f"{float(slope):11.3g}" for slope in slopes)
        print(f"{label:<36}{cells}")


SOURCES = [
    "reference_impl.graph.tape:Tape.backward",
    "reference_impl.api.elementwise:cast",
]

if __name__ == "__main__":
    main()
