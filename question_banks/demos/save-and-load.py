"""Save a dataset, and load it again.

save runs the pipeline at once, whereas cache and snapshot wait to be
read. load finds the element_spec, but must be told the compression.
"""

import os
import tempfile

import tensorflow as tf

ROWS = 5  # knob: rows in the dataset (1 to 10)

made = tf.Variable(0)
rows = tf.data.Dataset.range(ROWS).map(lambda _: made.assign_add(1))


def main():
    with tempfile.TemporaryDirectory() as folder:
        print("Rows processed by the call alone:")
        for method in (rows.cache, rows.snapshot, rows.save):
            call(method, os.path.join(folder, method.__name__))

        print('\nsave(path, compression="GZIP")')
        path = os.path.join(folder, "packed")
        made.assign(0)
        rows.save(path, compression="GZIP")
        load(path, None)
        load(path, "GZIP")


def call(method, path):
    made.assign(0)
    result = method(path)
    gives = "a dataset" if isinstance(result, tf.data.Dataset) else None
    name = f"{method.__name__}(path)"
    print(f"  {name:<16}{int(made)}, and it returns {gives}")


def load(path, compression):
    loaded = tf.data.Dataset.load(path, compression=compression)
    dtype = loaded.element_spec.dtype.name
    print(f"load(path, compression={compression!r})")
    print(f"  it promises {len(loaded)} of {dtype}")
    try:
        print("  reading gives", [int(row) for row in loaded])
    except tf.errors.DataLossError as error:
        print("  reading raises", type(error).__name__)


SOURCES = [
    "reference_impl.api.data.saving:save",
    "reference_impl.api.data.saving:_LoadDataset",
]

if __name__ == "__main__":
    main()
