"""Parse lists whose lengths differ.

Three specs take a list of any length. They give the same values in
three containers: sparse, ragged, or padded to the batch's longest.
"""

import tensorflow as tf

PADDING = -1  # knob: the padded feature's default_value (-9 to 9)

ROWS = [[1, 2, 3], [4], []]


def main():
    example = tf.train.Example()
    tags = [b"red", b"old", b"car"]
    example.features.feature["x"].bytes_list.value.extend(tags)
    spec = {"x": tf.io.VarLenFeature(tf.string)}
    record = example.SerializeToString()
    print(f"One record that holds {tags}:")
    show("VarLenFeature", tf.io.parse_single_example(record, spec)["x"])

    print(f"\nA batch of records that hold {ROWS}:")
    records = [serialize(row) for row in ROWS]
    for feature in [
        tf.io.VarLenFeature(tf.int64),
        tf.io.RaggedFeature(tf.int64),
        tf.io.FixedLenSequenceFeature(
            [], tf.int64, allow_missing=True, default_value=PADDING
        ),
        tf.io.FixedLenFeature([3], tf.int64, [PADDING] * 3),
    ]:
        name = type(feature).__name__
        try:
            show(
                name, tf.io.parse_example(records, {"x": feature})["x"]
            )
        except tf.errors.InvalidArgumentError as error:
            print(f"  {name:25}{type(error).__name__}")


def serialize(row):
    example = tf.train.Example()
    example.features.feature["x"].int64_list.value.extend(row)
    return example.SerializeToString()


def show(name, x):
    if isinstance(x, tf.SparseTensor):
        print(f"  {name:25}sparse  {x.values.numpy().tolist()}")
        print(f"  {'':25}    at  {x.indices.numpy().tolist()}")
    elif isinstance(x, tf.RaggedTensor):
        print(f"  {name:25}ragged  {x.to_list()}")
    else:
        print(f"  {name:25}dense   {x.numpy().tolist()}")


SOURCES = [
    "reference_impl.records.columns:arranged",
    "reference_impl.records.columns:_padded",
    "reference_impl.records.columns:_sparse",
]

if __name__ == "__main__":
    main()
