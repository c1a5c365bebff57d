"""Choose a range for 8 bits, and keep it.

The widest value sets the step for all that share its range. The op
may also widen the range, so decode with the one that it returns.
"""

import tensorflow as tf

OUTLIER = 50.0  # knob: the largest weight of channel 1 (1 to 100)
LOW = 60  # knob: the lower reading, and the range's start (0 to 99)


def main():
    weights = tf.constant([[0.02, -0.11, 0.15], [0.4, -0.9, OUTLIER]])
    print(f"{'Weights, there and back':27}{'channel 0':24}channel 1")
    show("float32", weights)
    show("one range for both", round_trip(weights, largest(weights)))
    show("one range, cut at 1", round_trip(weights, 1.0))
    apart = [round_trip(row, largest(row)) for row in weights]
    show("a range for each", tf.stack(apart))

    readings = tf.constant([LOW, 100], tf.float32)
    print(f"\nReadings, quantised over the range {LOW} to 100:")
    levels, low, high = tf.quantization.quantize(
        readings, float(LOW), 100.0, tf.quint8
    )
    print("  levels:", levels.numpy().tolist())
    decode("asked for", levels, float(LOW), 100.0)
    decode("returned", levels, float(low), float(high))


def largest(x):
    return float(tf.reduce_max(tf.abs(x)))


def round_trip(x, limit):
    levels, low, high = tf.quantization.quantize(
        x, -limit, limit, tf.qint8, "SCALED"
    )
    return tf.quantization.dequantize(levels, low, high, "SCALED")


def decode(label, levels, low, high):
    values = tf.quantization.dequantize(levels, low, high).numpy()
    cells = " ".join(f"{value:.0f}" for value in values)
    print(f"  with the range {label}, {low:g} to {high:g}: {cells}")


def show(label, weights):
    cells = "".join(f"{w:z8.3f}" for w in weights.numpy().ravel())
    print(f"  {label:22}{cells}")


SOURCES = [
    "reference_impl.kernels.quantize:scaled",
    "reference_impl.kernels.quantize:widened",
    "reference_impl.kernels.quantize:dequantize",
]

if __name__ == "__main__":
    main()
