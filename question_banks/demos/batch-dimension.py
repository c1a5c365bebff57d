"""Write code for a batch of any size.

The last batch may be short, so a traced function sees None for the
number of rows. Measure it with tf.shape, and remember that it can be 1.
"""

import tensorflow as tf

ROWS = 9  # knob: rows in the dataset (6 to 12)
SIZE = 4  # knob: rows in a batch (2 to 5)

WEIGHTS = {
    "ones([x.shape[0]])": lambda x: tf.ones([x.shape[0]]),
    "ones([SIZE])": lambda x: tf.ones([SIZE]),
    "ones([size(x)])": lambda x: tf.ones([tf.size(x)]),
    "ones([shape(x)[0]])": lambda x: tf.ones([tf.shape(x)[0]]),
    "ones_like(x[:, 0])": lambda x: tf.ones_like(x[:, 0]),
}


def main():
    rows = tf.data.Dataset.from_tensor_slices(tf.zeros([ROWS, 3]))
    batches = rows.batch(SIZE)
    even = rows.take(SIZE).batch(SIZE)
    full = rows.batch(SIZE, drop_remainder=True)
    print("The shape in element_spec")
    print(f"  {ROWS} rows, batch({SIZE}):", batches.element_spec.shape)
    print(f"  {SIZE} rows, batch({SIZE}):", even.element_spec.shape)
    print("  with drop_remainder=True:", full.element_spec.shape)

    sizes = [len(batch) for batch in batches]
    print("\nWeights that a map makes for batches of", sizes)
    for title, weigh in WEIGHTS.items():
        print(f"  {title:21}{weight_counts(batches, weigh)}")

    print("\nOne score for each row, squeezed and then joined")
    scores = [batch[:, :1] for batch in batches]
    join("no axis:", [tf.squeeze(s) for s in scores])
    join("axis=-1:", [tf.squeeze(s, axis=-1) for s in scores])


def weight_counts(batches, weigh):
    try:
        return [len(weights) for weights in batches.map(weigh)]
    except TypeError:
        return "TypeError while tracing"


def join(title, parts):
    try:
        joined = tf.concat(parts, axis=0).shape
    except tf.errors.InvalidArgumentError as error:
        joined = type(error).__name__
    print(f"  {title}", *[part.shape for part in parts], "->", joined)


SOURCES = [
    "reference_impl.api.data.batching:Batching",
    "reference_impl.api.shapes:shape",
    "reference_impl.api.shapes:squeeze",
]

if __name__ == "__main__":
    main()
