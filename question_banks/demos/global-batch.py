"""Share a batch out among replicas.

One way of distributing a dataset cuts each batch up, and the other
hands out whole batches. The strategy here is a model, on either back
end. The demo called replicas runs a real one.
"""

import tensorflow as tf
from reference_impl.models.replicas import deal_batches, split_batches

REPLICAS = 4  # knob: devices that train together (1 to 8)
BATCH = 64  # knob: the size given to batch (8 to 512)


def main():
    rows = 4 * BATCH + 1
    dataset = tf.data.Dataset.range(rows).batch(BATCH)
    batches = [batch.tolist() for batch in dataset.as_numpy_iterator()]
    print(f"A model of a strategy with {REPLICAS} replicas.")
    print(f"{rows} rows, batch({BATCH}). Rows for each replica:")

    print("\nexperimental_distribute_dataset")
    show(split_batches(batches, REPLICAS))
    print("distribute_datasets_from_function")
    show(deal_batches(batches, REPLICAS))

    mean = float(tf.reduce_mean(tf.zeros([0])))
    print("\nThe mean loss of an empty batch:", mean)


def show(steps):
    for number, step in enumerate(steps, 1):
        sizes = [len(batch) for batch in step]
        print(f"  step {number}: {sizes}, {sum(sizes)} in all")


SOURCES = [
    "reference_impl.models.replicas:split_batches",
    "reference_impl.models.replicas:deal_batches",
]

if __name__ == "__main__":
    main()
