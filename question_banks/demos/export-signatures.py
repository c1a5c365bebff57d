"""Call an export's traces and signatures.

A loaded function has only the traces that were saved, and a signature
returns its tensors by name. This runs a small model of a SavedModel.
"""

import tensorflow as tf
from reference_impl.models.exports import Export

BATCH = 32  # knob: rows in the batch that was traced (2 to 512)


def score(x):
    return tf.reduce_sum(x, axis=1)


def export(function, rows):
    return Export(tf.function(function), tf.TensorSpec([rows, 3]))


def attempt(loaded, x):
    try:
        return f"shape {loaded(x).shape}"
    except ValueError as error:
        return type(error).__name__


def main():
    print("A model of a SavedModel.")
    fixed, free = export(score, BATCH), export(score, None)
    print(f"\n{'Traced for':<22}{f'({BATCH}, 3)':<16}(None, 3)")
    for x in (
        tf.ones([BATCH, 3]),
        tf.ones([1, 3]),
        tf.ones([BATCH, 3], tf.float64),
    ):
        given = f"{x.dtype.name} {x.shape}"
        print(f"  {given:<20}{attempt(fixed, x):<16}{attempt(free, x)}")

    print(f"\n{'The function returns':<22}The signature's keys")
    returns = {
        "a tensor": score,
        "a tuple": lambda x: (score(x), x),
        "a dict": lambda x: {"score": score(x)},
    }
    for label, function in returns.items():
        outputs = export(function, None).signature(tf.ones([1, 3]))
        print(f"  {label:<20}{sorted(outputs)}")


SOURCES = [
    "reference_impl.models.exports:Export.__call__",
    "reference_impl.models.exports:Export.signature",
]

if __name__ == "__main__":
    main()
