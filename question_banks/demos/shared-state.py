"""Parallel calls share their state.

A parallel map puts its results in order, not the steps inside its
calls. They race for whatever they share: a Python object, or the
stream of numbers behind a seeded random op.
"""

import threading

import numpy as np
import tensorflow as tf

CALLS = 4  # knob: calls that share a Python object (2 to 8)
SEED = 1  # knob: the global seed (0 to 100)


def main():
    print(f"{CALLS} calls each note their row, wait, and read it back")
    print("  different rows, in one shared dict:", rows(lambda d: d))
    print("  different rows, in a dict each:    ", rows(dict))

    print("\nTwo seeded runs, in which different images are slow.")
    print("Does each image get the same noise in both?")
    for title, draw in DRAWS.items():
        same = np.array_equal(noise(draw, 0), noise(draw, 1))
        print(f"  {title + ':':43}", same)


def rows(choose):
    shared, everyone = {}, threading.Barrier(CALLS)

    def load(x):
        state = choose(shared)
        state["row"] = np.int64(x)
        everyone.wait(10)  # Stands for a slow read.
        return state["row"]

    dataset = in_parallel(
        tf.data.Dataset.range(CALLS),
        lambda x: tf.numpy_function(load, [x], tf.int64),
    )
    return len({int(row) for row in dataset})


def noise(draw, slow):
    other_has_drawn = threading.Event()

    def load(index):
        if index == slow:
            other_has_drawn.wait(10)
        return np.zeros(2, np.float32)

    def finish(image):
        other_has_drawn.set()
        return image

    def augment(index, early):
        image = tf.numpy_function(load, [index], tf.float32)
        image += draw(tf.shape(image), index, early)
        return tf.numpy_function(finish, [image], tf.float32)

    tf.random.set_seed(SEED)
    seeded = tf.data.Dataset.range(2).map(lambda i: (i, new_seed([2])))
    return [image.numpy() for image in in_parallel(seeded, augment)]


def in_parallel(dataset, function):
    return dataset.map(
        function,
        num_parallel_calls=CALLS,
        deterministic=True,
        use_unbounded_threadpool=True,  # On one core too.
    )


def new_seed(shape):
    return tf.random.uniform(shape, maxval=2**30, dtype=tf.int64)


def stateful(shape, index, early):
    return tf.random.uniform(shape, seed=7)


def seed_drawn_here(shape, index, early):
    # An image has two values, so its shape suits a seed too.
    seed = tf.reshape(new_seed(shape), [2])
    return tf.random.stateless_uniform(shape, seed)


def seed_drawn_early(shape, index, early):
    return tf.random.stateless_uniform(shape, early)


def seed_from_index(shape, index, early):
    return tf.random.stateless_uniform(shape, tf.stack([index, index]))


DRAWS = {
    "tf.random.uniform, with a seed of its own": stateful,
    "stateless, seed drawn in the parallel map": seed_drawn_here,
    "stateless, seed drawn in a sequential map": seed_drawn_early,
    "stateless, seed made from the index": seed_from_index,
}
SOURCES = [
    "reference_impl.pipeline.parallel_map:ParallelMap.work",
    "reference_impl.api.random:RandomStream",
    "reference_impl.api.stateless:stateless_uniform",
]

if __name__ == "__main__":
    main()
