"""Ask TensorFlow for its version.

On the reference, the answer is the release whose results it gives.
"""

import tensorflow as tf


def main():
    print("tf.version.VERSION:", repr(tf.version.VERSION))
    print("tf.__version__:    ", repr(tf.__version__))
    print("tf.version is text:", isinstance(tf.version, str))
    print("tf.VERSION exists: ", hasattr(tf, "VERSION"))
    print('\nAs text, "2.9" > "2.10":', "2.9" > "2.10")
    print("As numbers, (2, 9) > (2, 10):", (2, 9) > (2, 10))


SOURCES = ["reference_impl.api.names:Namespace"]

if __name__ == "__main__":
    main()
