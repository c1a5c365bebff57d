"""Call layers with and without training=True.

Dropout and batch normalisation each compute two different things, and
only the flag chooses. These two layers model Keras's: with no flag
they behave as in inference, whether or not a tape is recording.
"""

import numpy as np
import tensorflow as tf
from reference_impl.models.batch_norm import BatchNorm

RATE = 0.5  # knob: the share of cells that is dropped (0.1 to 0.9)
STEPS = 1000  # knob: training steps (1 to 5000)

BATCH = np.float32([8, 10, 12])


def dropout(x, training=False):
    return tf.nn.dropout(x, RATE) if training else x


def show_dropout(label, **flag):
    with tf.GradientTape():
        y, again = (dropout(tf.ones([1000]), **flag) for _ in range(2))
    values = " and ".join(f"{v:.3g}" for v in np.unique(y.numpy()))
    repeats = np.array_equal(y.numpy(), again.numpy())
    print(f"  {label:<28}{values:<14}{repeats}")


def show_batch_norm(label, **flag):
    layer = BatchNorm()
    for _ in range(STEPS):
        layer(BATCH, **flag)
    mean, row = layer.moving_mean, BATCH[-1:]
    results = [layer(BATCH), layer(row)]
    results += [layer(rows, training=True) for rows in (BATCH, row)]
    cells = "".join(f"{result[-1]:8.2f}" for result in results)
    print(f"  {label:<26}{mean:7.2f}{cells}")


def main():
    print("Models of two Keras layers, not Keras itself.")
    print("\nDropout on a thousand ones, under a tape:")
    print(f"{'':<30}{'gives':<14}the same twice")
    show_dropout("layer(x)")
    show_dropout("layer(x, training=True)", training=True)

    print(f"\nBatch normalisation, trained on {BATCH.tolist()}.")
    print(
        f"What it then makes of {BATCH[-1]:g}, in that batch or alone:"
    )
    print(f"{'moving':>35}{'inference':>16}{'training=True':>16}")
    columns = f"{'batch':>8}{'alone':>8}" * 2
    print(f"  {'trained by calling':<26}{'mean':>7}{columns}")
    show_batch_norm("layer(x)")
    show_batch_norm("layer(x, training=True)", training=True)


SOURCES = [
    "reference_impl.models.batch_norm:BatchNorm",
    "reference_impl.api.dropout:dropout",
]

if __name__ == "__main__":
    main()
