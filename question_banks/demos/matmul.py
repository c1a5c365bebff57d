"""Tell matmul from the element-wise product.

On square matrices both give a result of the same shape, so the wrong
one raises no error.
"""

import tensorflow as tf


def main():
    a = tf.constant([[1, 2], [3, 4]])
    b = tf.constant([[5, 6], [7, 8]])
    for title, result in {
        "a": a,
        "b": b,
        "tf.matmul(a, b)": tf.matmul(a, b),
        "a @ b": a @ b,
        "tf.multiply(a, b)": tf.multiply(a, b),
        "a * b": a * b,
    }.items():
        print(f"{title:18}", result.numpy().tolist())
    print("\nmatmul sums a row against a column: 19 = 1*5 + 2*7.")
    print("multiply pairs the cells: 5 = 1*5. The shapes are alike.")


SOURCES = ["reference_impl.api.reductions:matrix_product"]

if __name__ == "__main__":
    main()
