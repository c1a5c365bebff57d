"""Agree on the file order before sharding.

list_files shuffles unless it is told not to. Workers that each shard
an order of their own read some files twice and others never, and the
number of files that they read gives no sign of it.
"""

import contextlib
import pathlib
import tempfile
from collections import Counter

import tensorflow as tf

WORKERS = 2  # knob: workers that share the files (2 to 8)
FILES = 100  # knob: files in the folder (40 to 400)

list_files = tf.data.Dataset.list_files


def main():
    for i in range(FILES):
        pathlib.Path(f"part-{i}").touch()
    print(f"{WORKERS} workers each list {FILES} files, then shard.\n")
    print(f"{'':34}reads  some twice  some never")
    report("list_files as it comes", lambda w: share(w))
    report("a seed for each worker", lambda w: share(w, seed=w + 1))
    report("the same seed for all", lambda w: share(w, seed=7))
    report("shuffle=False", lambda w: share(w, shuffle=False))
    report(
        "shuffle=False, shuffle afterwards",
        lambda w: share(w, shuffle=False).shuffle(FILES),
    )


def share(worker, **arguments):
    return list_files("part-*", **arguments).shard(WORKERS, worker)


def report(label, pipeline):
    reads = Counter()
    for worker in range(WORKERS):
        reads.update(pipeline(worker).as_numpy_iterator())
    twice, never = max(reads.values()) > 1, len(reads) < FILES
    print(f"{label:34}{reads.total():5}  {twice!s:12}{never}")


SOURCES = [
    "reference_impl.pipeline.list_files:list_files",
    "reference_impl.pipeline.shard:Shard",
]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as tmp, contextlib.chdir(tmp):
        main()
