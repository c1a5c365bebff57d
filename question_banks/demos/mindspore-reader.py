"""Shard files as MindSpore and tf.data do.

MindSpore's TFRecordDataset sorts, shards and parses in one class.
It deals out whole files, or equal stretches of rows, repeating a few.
tf.data's shard deals out whatever elements it is given. The MindSpore
reader here is always the reference's, on either back end.
"""

import contextlib
import tempfile

import tensorflow as tf
from reference_impl import mindspore

SHARDS = 3  # knob: workers that share the files (2 to 3)

FILES = {"p2": [8, 9], "p10": [5, 6, 7], "p1": [0, 1, 2, 3, 4]}


def main():
    print("Asked for the files:", *FILES)
    print("  tf.data keeps that order:", rows(read(list(FILES))))
    print("  MindSpore sorts as text: ", mindspore_rows())

    print(f"\nMindSpore, {SHARDS} shards")
    show("whole files", lambda i: mindspore_shard(i, False))
    show("equal rows", lambda i: mindspore_shard(i, True))

    print(f"\ntf.data, {SHARDS} shards")
    show("shard names", shard_names)
    show("shard records", shard_records)

    print("\nEqual rows keep workers in step, and wrap round to do so.")
    print("Sharding records repeats none, but each worker reads all.")


def mindspore_rows(**sharding):
    dataset = mindspore.TFRecordDataset(
        list(FILES), shuffle=False, **sharding
    )
    return [row["n"].item() for row in dataset]


def mindspore_shard(index, equal):
    return mindspore_rows(
        num_shards=SHARDS, shard_id=index, shard_equal_rows=equal
    )


def shard_names(index):
    return rows(read(listed().shard(SHARDS, index)))


def shard_records(index):
    return rows(read(listed()).shard(SHARDS, index))


def listed():
    return tf.data.Dataset.list_files("p*", shuffle=False)


def read(names):
    spec = {"n": tf.io.FixedLenFeature([], tf.int64)}
    records = tf.data.TFRecordDataset(names)
    return records.map(lambda r: tf.io.parse_single_example(r, spec))


def rows(dataset):
    return [int(row["n"]) for row in dataset]


def show(label, shard):
    print(f"  {label:14}", *map(shard, range(SHARDS)))


def write(path, numbers):
    with tf.io.TFRecordWriter(path) as writer:
        for number in numbers:
            example = tf.train.Example()
            values = example.features.feature["n"].int64_list.value
            values.append(number)
            writer.write(example.SerializeToString())


@contextlib.contextmanager
def among_the_files():
    with tempfile.TemporaryDirectory() as tmp, contextlib.chdir(tmp):
        for name, numbers in FILES.items():
            write(name, numbers)
        yield


def picture(shard):
    with among_the_files():
        workers = [shard(index) for index in range(SHARDS)]
    files = dict(sorted(FILES.items()))
    return {"kind": "shards", "rows": files, "workers": workers}


PICTURES = {
    "whole files": lambda: picture(lambda i: mindspore_shard(i, False)),
    "equal rows": lambda: picture(lambda i: mindspore_shard(i, True)),
    "tf.data names": lambda: picture(shard_names),
    "tf.data records": lambda: picture(shard_records),
}
SOURCES = [
    "reference_impl.mindspore.shards:equal_rows",
    "reference_impl.mindspore.shards:whole_files",
    "reference_impl.mindspore.files:find_files",
    "reference_impl.mindspore.dataset:TFRecordDataset._epoch",
]

if __name__ == "__main__":
    with among_the_files():
        main()
