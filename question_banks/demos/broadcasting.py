"""See where broadcasting hides a mistake.

Shapes are lined up from the right. An axis of size 1, or a missing
one, is stretched to fit, whether or not you meant it to be.
"""

import tensorflow as tf

ROWS = 3  # knob: examples in the batch of predictions (1 to 9)


def main():
    images = tf.zeros([8, 32, 32, 3])
    print("Images of shape", images.shape, "times a tensor of shape:")
    for shape in [(3,), (8,), (8, 1, 1, 1), (32, 32), (32, 32, 1)]:
        try:
            result = (images * tf.ones(shape)).shape
        except tf.errors.InvalidArgumentError:
            result = "InvalidArgumentError"
        print(f"  {shape!s:16}{result}")

    labels = 3 * tf.range(ROWS, dtype=tf.float32)
    column = labels[:, tf.newaxis]
    print("\nThe mean squared error against labels", labels.numpy())
    show_loss("perfect", column, labels)
    show_loss("perfect", tf.squeeze(column, axis=-1), labels)
    show_loss("constant", 0 * column + tf.reduce_mean(labels), labels)

    counts = tf.constant([[1.0, 1.0], [2.0, 6.0]])
    print("\nDivide", counts.numpy().tolist(), "by its row totals:")
    for keepdims in (False, True):
        totals = tf.reduce_sum(counts, axis=1, keepdims=keepdims)
        shares = (counts / totals).numpy().tolist()
        print(f"  {keepdims=!s:7}{totals.shape!s:8}{shares}")


def show_loss(label, predictions, labels):
    errors = predictions - labels
    loss = float(tf.reduce_mean(tf.square(errors)))
    given, made = str(predictions.shape), str(errors.shape)
    print(f"  {label:9}{given:8}errors {made:8}loss {loss:g}")


SOURCES = [
    "reference_impl.graph.shape:broadcast",
    "reference_impl.kernels.reduce:reduce_sum",
]

if __name__ == "__main__":
    main()
