"""Meet the lock on a cache file.

A file cache allows one writer, which holds a lock file until it ends.
A finished cache, like a saved dataset, can have any number of readers.
"""

import logging
import shutil
import tempfile
from pathlib import Path

import numpy as np
import tensorflow as tf

ROWS = 4  # knob: rows in the dataset (3 to 6)

# Or TensorFlow would read ahead, and might finish a pass unasked.
plain = tf.data.Options()
plain.experimental_optimization.apply_default_optimizations = False
rows = tf.data.Dataset.range(ROWS).with_options(plain)


def main():
    logging.disable(logging.WARNING)  # Of caches left unfinished.
    with tempfile.TemporaryDirectory() as root:
        after_a_kill(Path(root, "running"), Path(root, "killed"))
        two_at_once(Path(root))


def after_a_kill(running, killed):
    running.mkdir()
    writer = iter(rows.cache(str(running / "rows")))
    next(writer)
    # A kill leaves the files just as they are at this moment.
    shutil.copytree(running, killed)
    list(writer)

    print("A writer is killed in its first pass")
    print("  lock:", *(file.name for file in killed.glob("*.lockfile")))
    print("  index written:", (killed / "rows.index").exists())
    restarted = rows.cache(str(killed / "rows"))
    attempt("the next run", restarted)
    for file in killed.glob("rows_*"):
        file.unlink()
    attempt("after deleting rows_*", restarted)


def two_at_once(root):
    print("\nTwo iterators at once: zip(ds, ds.skip(1))")
    on_file = rows.cache(str(root / "pairs"))
    attempt("cache(path), still empty", pairs(on_file))
    list(on_file)
    attempt("cache(path), filled first", pairs(on_file))
    attempt("cache(), still empty", pairs(rows.cache()))
    snapshot = rows.snapshot(str(root / "snapshot"))
    attempt("snapshot(path), still empty", pairs(snapshot))
    saved = str(root / "saved")
    rows.save(saved)
    loaded = tf.data.Dataset.load(saved)
    attempt("save(path), then load(path)", pairs(loaded))


def pairs(dataset):
    return tf.data.Dataset.zip(dataset, dataset.skip(1))


def attempt(name, dataset):
    try:
        outcome = [np.array(x).tolist() for x in dataset]
    except tf.errors.AlreadyExistsError as error:
        outcome = type(error).__name__
    print(f"  {name:<29}{outcome}")


SOURCES = [
    "reference_impl.pipeline.file_cache:FileDraft.claim",
    "reference_impl.pipeline.file_cache:FileDraft.commit",
    "reference_impl.pipeline.shards:ShardsDraft.commit",
]

if __name__ == "__main__":
    main()
