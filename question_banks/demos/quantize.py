"""Squeeze floats into 8 bits, in three ways.

QuantizeV2 gives qint8 levels and the range that it used. Dequantize
needs both, and the same mode. The modes differ in where zero lands.
"""

import os

# On some CPUs oneDNN's kernels stand in, and round ties otherwise.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"

import numpy as np
import tensorflow as tf

LOW = -1.0  # knob: where the round trip's range starts (-100 to 0)
HIGH = 3.0  # knob: where that range ends (0 to 100)

MODES = ["MIN_COMBINED", "MIN_FIRST", "SCALED"]


def main():
    x = tf.constant([-2, -1, -0.5, 0, 0.5, 1, 2])
    print("Over the range -1 to 1, which clips values outside it:")
    show("float32", x, "6.1f")
    for mode in MODES:
        levels = quantize(x, -1, 1, mode).output
        show(mode, levels, "6d")
    print(f"The levels are {levels.dtype.name}, which is not int8.\n")

    print(f"There and back, over the range {LOW:g} to {HIGH:g}:")
    print(f"  {'':20}{'zero becomes':>12}{'worst error':>14}")
    inside = np.linspace(LOW, HIGH, 10_001, dtype=np.float32)
    for mode in MODES:
        (zero,) = round_trip([0.0], mode)
        worst = np.abs(round_trip(inside, mode) - inside).max()
        print(f"  {mode:20}{zero:z12.4f}{worst:14.4f}")

    print("\nTies, in SCALED mode with one level for each integer:")
    ties = tf.constant([-2.5, -1.5, -0.5, 0.5, 1.5, 2.5])
    show("float32", ties, "6.1f")
    for rounding in ("HALF_AWAY_FROM_ZERO", "HALF_TO_EVEN"):
        result = quantize(ties, -128, 127, "SCALED", rounding)
        show(rounding, result.output, "6d")


def quantize(x, low, high, mode, rounding="HALF_AWAY_FROM_ZERO"):
    """tf.quantization.quantize is the public wrapper of this op."""
    return tf.raw_ops.QuantizeV2(
        input=x,
        min_range=low,
        max_range=high,
        T=tf.qint8,
        mode=mode,
        round_mode=rounding,
    )


def round_trip(x, mode):
    levels, low, high = quantize(x, LOW, HIGH, mode)
    return tf.quantization.dequantize(levels, low, high, mode).numpy()


def show(label, values, style):
    cells = "".join(format(value, style) for value in values.numpy())
    print(f"  {label:20}{cells}")


SOURCES = [
    "reference_impl.kernels.quantize:quantize",
    "reference_impl.kernels.quantize:min_combined",
    "reference_impl.kernels.quantize:min_first",
    "reference_impl.kernels.quantize:scaled",
    "reference_impl.kernels.quantize:dequantize",
]

if __name__ == "__main__":
    main()
