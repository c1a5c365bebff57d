"""Make tensors, and see which dtype each gets.

Python numbers get 32 bits, and NumPy arrays keep their dtype. Nothing
is converted implicitly afterwards.
"""

import numpy as np
import tensorflow as tf


def main():
    print(f"{'From':23}tf.convert_to_tensor  tf.constant")
    for title, value in {
        "a Python int": 1,
        "an int of 2**31": 2**31,
        "a Python float": 1.0,
        "a NumPy float array": np.array([1.0, 2.0]),
        "its tolist()": np.array([1.0, 2.0]).tolist(),
        "a string": "one",
    }.items():
        converted = tf.convert_to_tensor(value).dtype.name
        constant = tf.constant(value).dtype.name
        print(f"  {title:21}{converted:22}{constant}")

    single = tf.constant(1.0)
    double = tf.convert_to_tensor(np.array([1.0, 2.0]))
    try:
        single + double
    except tf.errors.InvalidArgumentError:
        print("\nfloat32 + float64: InvalidArgumentError")
    print("after tf.cast:", single + tf.cast(double, tf.float32))


SOURCES = [
    "reference_impl.graph.literals:_default_dtype",
    "reference_impl.graph.literals:to_array",
    "reference_impl.graph.convert:convert_to_tensor",
]

if __name__ == "__main__":
    main()
