"""Cut a dataset into epochs, as fit does.

This models the loop of Keras's fit. With steps_per_epoch, one iterator
is kept from epoch to epoch. The demo keras-fit runs the real thing.
"""

from itertools import islice

import tensorflow as tf
from reference_impl.models.epochs import epochs_of

BATCHES = 8  # knob: batches in the dataset (1 to 10)
STEPS = 3  # knob: steps_per_epoch in the middle rows (1 to 10)


def report(label, dataset, steps):
    epochs = epochs_of(dataset, steps, int(dataset.cardinality()))
    cells = [
        "".join(str(int(batch[0])) for batch in epoch) or "-"
        for epoch in islice(epochs, 4)
    ]
    row = "".join(f"{cell:<11}" for cell in cells)
    print(f"{label:<16}{steps or 'unset':>6}  {row}".rstrip())


def main():
    known = tf.data.Dataset.range(BATCHES).batch(1)
    unknown = known.filter(lambda _: True)  # As when read from files.

    print("A model of fit's loop, not Keras itself.")
    print("Each digit is a batch, and - is an epoch with no steps.\n")
    titles = "    ".join(f"epoch {n}" for n in range(1, 5))
    print(f"{'dataset':<16}{'steps':>6}  {titles}")
    report("unknown length", unknown, None)
    for steps in (STEPS, BATCHES):
        print()
        report("repeat()", unknown.repeat(), steps)
        report("known length", known, steps)
        report("unknown length", unknown, steps)


SOURCES = ["reference_impl.models.epochs:epochs_of"]

if __name__ == "__main__":
    main()
