"""Give a loss logits, and then probabilities.

Cross-entropy with logits applies the softmax itself. Given
probabilities it applies a second one, and the loss cannot reach zero.
Taking the log of a softmax yourself fails at the other extreme.
"""

import tensorflow as tf

CLASSES = 10  # knob: classes to choose from (2 to 1000)
LEAD = 200.0  # knob: how far the top logit is ahead (0 to 500)


def from_logits(label, logits):
    return tf.nn.sparse_softmax_cross_entropy_with_logits(label, logits)


def softmax_twice(label, logits):
    return from_logits(label, tf.nn.softmax(logits))


def log_of_softmax(label, logits):
    return -tf.math.log(tf.nn.softmax(logits))[label]


def log_softmax(label, logits):
    return -tf.nn.log_softmax(logits)[label]


def report(label):
    logits = tf.Variable([float(LEAD)] + [0.0] * (CLASSES - 1))
    for name, loss_of in {
        "the loss op, given logits": from_logits,
        "the loss op, given a softmax": softmax_twice,
        "-log(softmax(logits))": log_of_softmax,
        "-log_softmax(logits)": log_softmax,
    }.items():
        with tf.GradientTape() as tape:
            loss = loss_of(label, logits)
        slope = tape.gradient(loss, logits)[label]
        loss, slope = (round(float(x), 2) + 0 for x in (loss, slope))
        print(f"  {name:<32}{loss:8.2f}{slope:10.2f}")


def main():
    print(f"Of {CLASSES} classes, class 0 leads by {LEAD:g}.")
    print("The gradient is that of the true class's logit.")
    for label, verdict in enumerate(["right", "wrong"]):
        title = f"The model is {verdict} (label {label})"
        print(f"\n{title:<34}{'loss':>8}{'gradient':>10}")
        report(label)


SOURCES = [
    "reference_impl.api.losses:_cross_entropy",
    "reference_impl.api.losses:_log_softmax",
    "reference_impl.api.losses:_cross_entropy_gradient",
]

if __name__ == "__main__":
    main()
