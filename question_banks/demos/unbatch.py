"""Add a first axis, and take it away.

Neither knows what the axis means. A second batch adds a second axis.
unbatch slices any element, if all of its parts have equally many rows.
"""

import tensorflow as tf

LOADED = 4  # knob: rows in the loader's batches (1 to 6)
WANTED = 2  # knob: rows wanted in a batch (1 to 6)

LABELS = {
    "x, y": lambda x, y: (x, y),
    "x, expand_dims(y, 0)": lambda x, y: (x, tf.expand_dims(y, 0)),
    "x[None], y[None]": lambda x, y: (x[None], y[None]),
    "x, fill(shape(x), y)": lambda x, y: (x, tf.fill(tf.shape(x), y)),
}


def main():
    table = tf.zeros([36, 3])
    loaded = tf.data.Dataset.from_tensor_slices(table).batch(LOADED)
    print("The shape of the first batch")
    show("as loaded", loaded)
    show(f"batch({WANTED})", loaded.batch(WANTED))
    show(f"unbatch().batch({WANTED})", loaded.unbatch().batch(WANTED))
    show(f"rebatch({WANTED})", loaded.rebatch(WANTED))

    pairs = tf.data.Dataset.from_tensor_slices(([3, 2], [8, 9]))
    sentences = pairs.map(lambda length, y: (tf.range(length), y))
    print("\nTokens x with a label y:", *values(sentences))
    print("A map, and then unbatch")
    for title, function in LABELS.items():
        print(f"  {title:21}", *unbatched(sentences.map(function)))


def show(title, dataset):
    print(f"  {title:21}", next(iter(dataset)).shape)


def unbatched(dataset):
    try:
        return values(dataset.unbatch())
    except (ValueError, tf.errors.InvalidArgumentError) as error:
        return [type(error).__name__]


def values(pairs):
    return [(x.numpy().tolist(), int(y)) for x, y in pairs]


SOURCES = [
    "reference_impl.api.data.batching:_UnbatchDataset",
    "reference_impl.pipeline.rebatch:Rebatch",
]

if __name__ == "__main__":
    main()
