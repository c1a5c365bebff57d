"""Ask a dataset how long it is.

The length is worked out from the pipeline, without reading any data.
Where that fails, cardinality() is -2 for unknown or -1 for infinite.
len() refuses both, but arithmetic takes them for counts.
"""

import tensorflow as tf

ROWS = 10  # knob: rows in the dataset (5 to 1000)
TRAIN = 80  # knob: percent of the rows to train on (50 to 90)


def main():
    rows = tf.data.Dataset.range(ROWS)
    kept = rows.filter(lambda x: x >= 0)  # It keeps every row.
    pipelines = {
        "rows.map(f)": rows.map(lambda x: x * 2),
        "rows.repeat()": rows.repeat(),
        "rows.repeat().take(4)": rows.repeat().take(4),
        "rows.filter(p)": kept,
        "rows.filter(p).take(4)": kept.take(4),
    }
    print(f"{'':24}cardinality()  len()")
    for title, dataset in pipelines.items():
        cardinality = int(dataset.cardinality())
        print(f"{title:24}{cardinality:13}  {attempt(len, dataset)}")

    print(f"\nSplitting at {TRAIN}% of cardinality()")
    split("unknown length", kept)
    split("assert_cardinality", promised(kept, ROWS))

    false = promised(kept, ROWS + 1)
    print(f"\nAsserting {ROWS + 1} rows where there are {count(kept)}")
    print("  len():      ", len(false))
    print("  a full pass:", attempt(count, false))


def split(title, dataset):
    cut = int(int(dataset.cardinality()) * TRAIN / 100)
    train, test = count(dataset.take(cut)), count(dataset.skip(cut))
    print(f"  {title}: take({cut}) has {train}, skip({cut}) has {test}")


def promised(dataset, rows):
    return dataset.apply(tf.data.experimental.assert_cardinality(rows))


def count(dataset):
    return sum(1 for _ in dataset)


def attempt(function, dataset):
    try:
        return function(dataset)
    except (TypeError, tf.errors.FailedPreconditionError) as error:
        return type(error).__name__


SOURCES = [
    "reference_impl.api.data.dataset:Dataset.__len__",
    "reference_impl.api.data.ordering:_TakeDataset",
    "reference_impl.api.data.mapping:_FilterDataset",
    "reference_impl.pipeline.assert_cardinality:AssertCardinality",
]

if __name__ == "__main__":
    main()
