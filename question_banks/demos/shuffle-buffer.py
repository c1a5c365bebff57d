"""Choose the size of a shuffle buffer.

The first element is drawn from the first buffer_size elements. So
the values that ever come first show how far a buffer reaches.
"""

import tensorflow as tf

ROWS = 20  # knob: rows in the dataset (12 to 30)
BUFFER = 10  # knob: elements in the small buffer (2 to 12)

PASSES = 600


def main():
    # A filter hides the length, as reading from files does.
    ds = tf.data.Dataset.range(ROWS).filter(lambda x: x >= 0)
    print(f"ds holds 0 to {ROWS - 1}, and does not know its length:")
    print(f"ds.cardinality() is {int(ds.cardinality())}.")
    print(f"\nIn {PASSES} passes, which values came out first?")
    for argument, size in {
        "True": lambda: True,
        "1": lambda: 1,
        f"{BUFFER}": lambda: BUFFER,
        f"{ROWS}": lambda: ROWS,
        "1000": lambda: 1000,
        "ds.cardinality()": ds.cardinality,
        "len(ds)": lambda: len(ds),
        "-1": lambda: -1,
    }.items():
        try:
            result = first_values(ds.shuffle(size(), seed=1))
        except (TypeError, tf.errors.InvalidArgumentError) as error:
            result = type(error).__name__
        print(f"  {f'shuffle({argument})':28}{result}")


def first_values(dataset):
    firsts = dataset.take(1).repeat(PASSES).batch(PASSES)
    values = firsts.get_single_element().numpy()
    low, high = values.min(), values.max()
    return f"only {low}" if low == high else f"{low} to {high}"


SOURCES = [
    "reference_impl.pipeline.shuffle:Shuffle",
    "reference_impl.api.data.ordering:_ShuffleDataset",
]

if __name__ == "__main__":
    main()
