"""Out of order, a position means nothing.

With deterministic=False, every element still arrives once, and whole.
But zip, take and skip go by position, so they belong before the map.
"""

import threading

import tensorflow as tf

ROWS = 8  # knob: rows in the dataset (6 to 12)
HELD_OUT = 2  # knob: first rows, kept for validation (1 to 3)

Dataset = tf.data.Dataset


def main():
    ids = Dataset.range(ROWS)
    print("Image n belongs with label n. Image 0 is slow to load.\n")

    pairs = run(lambda load: loosely(Dataset.zip(ids, ids), load))
    print("zip, then the map")
    report(pairs)
    pairs = run(lambda load: Dataset.zip(loosely(ids, load), ids))
    print("The map, then zip")
    report(pairs)

    print("\nValidation rows:", *map(int, ids.take(HELD_OUT)))
    early = run(lambda load: loosely(ids.skip(HELD_OUT), load))
    late = run(lambda load: loosely(ids, load).skip(HELD_OUT))
    for title, rows in ("before", early), ("after", late):
        training = sorted(map(int, rows))
        print(f"  training, with skip {title:6} the map:", *training)


def report(pairs):
    images = [int(image) for image, _ in pairs]
    once = sorted(images) == list(range(ROWS))
    right = all(int(image) == int(label) for image, label in pairs)
    print("  image 0 was overtaken:", images[0] != 0)
    print("  each image came once:", once)
    print("  each has its own label:", right)


def run(build):
    last_began = threading.Event()

    def load(image):
        if image == ROWS - 1:
            last_began.set()
        if image == 0:
            last_began.wait(10)
        return image

    return list(build(load))


def loosely(dataset, load):
    def function(image, *label):
        image = tf.numpy_function(load, [image], tf.int64)
        return (image, *label) if label else image

    return dataset.map(
        function,
        num_parallel_calls=2,
        deterministic=False,
        use_unbounded_threadpool=True,  # On one core too.
    )


SOURCES = [
    "reference_impl.pipeline.parallel_map:ParallelMap.next_slot",
    "reference_impl.pipeline.zip:Zip",
    "reference_impl.pipeline.skip:Skip",
]

if __name__ == "__main__":
    main()
