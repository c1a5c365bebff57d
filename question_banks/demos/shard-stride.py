"""Watch a shard line up with a pattern.

shard keeps every nth row, which is not a random sample. If the rows
come in a cycle, a worker can miss whole classes.
"""

import tensorflow as tf

CLASSES = 4  # knob: sources that take turns, a class each (2 to 8)
WORKERS = 2  # knob: workers that share the rows (2 to 4)

ROWS = 100  # In each class.


def main():
    print(f"{CLASSES} classes, {WORKERS} workers.", end=" ")
    print("The classes that each one sees:")
    print("\ninterleave, shard, shuffle")
    show(lambda w: mixed(rows_of).shard(WORKERS, w).shuffle(1000))
    print("interleave, shuffle with one seed, shard")
    show(lambda w: mixed(rows_of).shuffle(1000, 7).shard(WORKERS, w))
    print("shard each source, interleave")
    show(lambda w: mixed(lambda c: rows_of(c).shard(WORKERS, w)))


def rows_of(label):
    return tf.data.Dataset.from_tensors(label).repeat(ROWS)


def mixed(source):
    labels = tf.data.Dataset.range(CLASSES)
    return labels.interleave(source, cycle_length=CLASSES)


def show(pipeline):
    for worker in range(WORKERS):
        seen = {int(label) for label in pipeline(worker)}
        print(f"  worker {worker}:", sorted(seen))


SOURCES = ["reference_impl.pipeline.shard:Shard"]

if __name__ == "__main__":
    main()
