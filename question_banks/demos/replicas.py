"""Split a global batch with MirroredStrategy.

The CPU is divided into logical devices, with a replica on each. The
same batches are distributed in both of the ways that a strategy has.
"""

import tensorflow as tf

REPLICAS = 4  # knob: logical CPUs that train together (1 to 4)
BATCH = 8  # knob: the size given to batch (4 to 8)

NEEDS_TENSORFLOW = "The reference has no tf.distribute."


def main():
    # This has to come before TensorFlow's first op.
    cpu = tf.config.list_physical_devices("CPU")[0]
    parts = [tf.config.LogicalDeviceConfiguration()] * REPLICAS
    tf.config.set_logical_device_configuration(cpu, parts)
    devices = tf.config.list_logical_devices("CPU")
    strategy = tf.distribute.MirroredStrategy(devices)

    print(f"{strategy.num_replicas_in_sync} replicas, batch({BATCH}).")
    print("\nexperimental_distribute_dataset cuts each batch up:")
    show(strategy, strategy.experimental_distribute_dataset(batches()))
    print("\ndistribute_datasets_from_function hands out whole ones:")
    show(strategy, strategy.distribute_datasets_from_function(batches))


def batches(context=None):
    return tf.data.Dataset.range(2 * BATCH + 1).batch(BATCH)


def show(strategy, distributed):
    for number, step in enumerate(distributed, 1):
        pieces = strategy.experimental_local_results(step)
        rows = [piece.numpy().tolist() for piece in pieces]
        print(f"  step {number}:", *rows)


if __name__ == "__main__":
    main()
