"""Replace an element of a dataset.

There is nothing to assign to, so derive a new dataset. Either number
the elements and swap one in a map, or splice one in with take,
concatenate and skip. A splice needs the same structure and dtypes.
"""

import tensorflow as tf

POSITION = 2  # knob: the position to replace (1 to 4)
VALUE = 99  # knob: the value to put there (1 to 999)

Dataset = tf.data.Dataset


def main():
    rows = Dataset.range(6)
    print("rows:", values(rows), rows.element_spec.dtype.name)
    try:
        rows[POSITION] = VALUE
    except TypeError as error:
        print(f"rows[{POSITION}] = {VALUE}:", type(error).__name__)

    print("\nenumerate, then map:", values(patched(rows)))
    print("Dropping the zero as well")
    print("  filter last: ", values(patched(rows).filter(is_positive)))
    print("  filter first:", values(patched(rows.filter(is_positive))))

    print("\ntake, concatenate and skip, with")
    wide = tf.constant(VALUE, tf.int64)
    splice("an int64", rows, wide)
    splice("a Python int", rows, VALUE)
    splice("a dict", rows, {"value": wide})

    print("\nrows afterwards:", values(rows))


def patched(rows):
    def patch(position, row):
        return tf.where(
            position == POSITION, tf.cast(VALUE, row.dtype), row
        )

    return rows.enumerate().map(patch)


def splice(title, rows, element):
    before, after = rows.take(POSITION), rows.skip(POSITION + 1)
    new = Dataset.from_tensors(element)
    try:
        result = values(before.concatenate(new).concatenate(after))
    except TypeError as error:
        result = f"{type(error).__name__}, while building"
    print(f"  {title + ':':14}{result}")


def is_positive(row):
    return row > 0


def values(dataset):
    return [int(x) for x in dataset]


SOURCES = [
    "reference_impl.api.data.dataset:Dataset.enumerate",
    "reference_impl.api.data.joining:_ConcatenateDataset",
    "reference_impl.api.data.joining:_common_spec",
]

if __name__ == "__main__":
    main()
