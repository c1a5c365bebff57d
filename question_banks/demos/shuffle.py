"""See how far a shuffle buffer mixes.

shuffle fills a buffer, and hands out a random element of it. So an
element can come out very late, but at most buffer - 1 places early:
sorted data stays nearly sorted. In the lab, p draws it.
"""

import numpy as np
import tensorflow as tf

BUFFER = 6  # knob: elements in the small buffer (1 to 500)
ELEMENTS = 60  # knob: elements, sorted by class (20 to 500)
SEED = 1  # knob: picks the random orders (0 to 1000)

EPOCHS, BATCH = 100, 8
LABELS = ["ABCD"[4 * i // ELEMENTS] for i in range(ELEMENTS)]
positions = tf.data.Dataset.range(ELEMENTS)


def main():
    """Back ends differ in their random orders, but not in these."""
    print(f"{ELEMENTS} elements, sorted into the classes A to D.")
    print(f"\nOver {EPOCHS} epochs, with a buffer of", end="")
    sizes = (1, BUFFER, ELEMENTS)
    print("".join(f"{size:>8}" for size in sizes).rjust(30))
    runs = [(size, epochs(shuffled(size))) for size in sizes]
    for title, measure in {
        "each element once an epoch": is_complete,
        "at most buffer - 1 places early": keeps_the_bound,
        "some come late by more": has_stragglers,
        f"classes in the first batch of {BATCH}": first_classes,
    }.items():
        results = (str(measure(*run)) for run in runs)
        print(f"  {title:37}" + "".join(f"{r:>8}" for r in results))

    print("\nDoes a full shuffle give each epoch a new order?")
    fixed = shuffled(ELEMENTS, reshuffle_each_iteration=False)
    for title, dataset in {
        "shuffle, even with a seed": shuffled(ELEMENTS),
        "reshuffle_each_iteration=False": fixed,
        "shuffle, then cache": shuffled(ELEMENTS).cache(),
    }.items():
        first, second = epochs(dataset, 2)
        print(f"  {title:37}{any(first != second)!s:>8}")
    print("\nOnly a buffer as large as the data mixes it fully.")


def shuffled(size, **options):
    return positions.shuffle(size, seed=SEED, **options)


def epochs(dataset, count=EPOCHS):
    """A row for each epoch: input positions, as they came out."""
    batches = dataset.repeat(count).batch(ELEMENTS)
    return np.array(list(batches.as_numpy_iterator()))


def is_complete(size, orders):
    return (np.sort(orders) == np.arange(ELEMENTS)).all()


def keeps_the_bound(size, orders):
    return (orders - np.arange(ELEMENTS)).max() <= size - 1


def has_stragglers(size, orders):
    return (np.arange(ELEMENTS) - orders).max() > size - 1


def first_classes(size, orders):
    return "".join(sorted({LABELS[i] for i in orders[:, :BATCH].flat}))


def mixing():
    shuffles = [
        {"buffer": size, "order": shuffled(size)}
        for size in (BUFFER, ELEMENTS)
    ]
    return {"kind": "mixing", "labels": LABELS, "shuffles": shuffles}


PICTURES = {"a small buffer, and a full one": mixing}
SOURCES = ["reference_impl.pipeline.shuffle:Shuffle"]

if __name__ == "__main__":
    main()
