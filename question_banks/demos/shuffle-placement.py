"""Place shuffle among batch, repeat, cache.

shuffle moves whole elements, whatever they are by then. It mixes
across epochs if repeat comes first, and a later cache freezes it.
"""

import itertools

import tensorflow as tf

ROWS = 50  # knob: rows in the dataset (50 to 200)
BATCH = 4  # knob: rows in a batch (2 to 4)

STEPS = {
    "shuffle": lambda ds: ds.shuffle(ROWS, seed=1),
    "batch": lambda ds: ds.batch(BATCH),
    "repeat": lambda ds: ds.repeat(2),
    "cache": lambda ds: ds.cache(),
}


def main():
    print(f"{ROWS} rows, in batches of {BATCH}, for two epochs.\n")
    line("", "every row", "a new", "rows are", "no batch")
    line("In each epoch:", "once", "order", "regrouped", "spills")
    for steps in (
        "cache shuffle batch repeat",
        "cache shuffle repeat batch",
        "shuffle cache batch repeat",
        "batch shuffle repeat",
        "repeat shuffle batch",
    ):
        dataset = tf.data.Dataset.range(ROWS)
        for step in steps.split():
            dataset = STEPS[step](dataset)
        line(steps, *judge([b.numpy().tolist() for b in dataset]))


def judge(batches):
    rows = [row for batch in batches for row in batch]
    first, second = rows[:ROWS], rows[ROWS:]
    groups = {frozenset(batch) for batch in batches}
    ends = itertools.accumulate(map(len, batches))
    return (
        sorted(first) == sorted(second),
        first != second,
        len(groups) > len(batches) / 2,
        ROWS in ends,
    )


def line(title, *cells):
    print(f"{title:26}" + "".join(f"{cell!s:>12}" for cell in cells))


SOURCES = [
    "reference_impl.pipeline.shuffle:Shuffle",
    "reference_impl.pipeline.repeat:Repeat",
    "reference_impl.pipeline.cache:MemoryCache.open",
]

if __name__ == "__main__":
    main()
