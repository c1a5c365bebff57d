"""See which edits a snapshot notices.

A snapshot files its rows under a fingerprint of the pipeline's graph.
Arguments and file names count. Seeds and what the files hold do not.
"""

import os
import tempfile
from pathlib import Path

import tensorflow as tf

ROWS = 5  # knob: lines in the input file (4 to 50)
ADDED = 3  # knob: lines that are added to it (1 to 50)


def main():
    print(f"A file of {ROWS} lines goes through skip(1), shuffle and")
    print("snapshot. After one edit, the pipeline is run again.\n")
    print(f"{'edit':<30}{'second run':<12}rows  snapshots")
    rerun("none")
    rerun("skip(2)", skip=2)
    rerun("another file name", name="renamed.txt")
    rerun(f"{ADDED} more in the same file", lines=ROWS + ADDED)
    rerun("another seed for the shuffle", seed=2)


def rerun(edit, **changes):
    with tempfile.TemporaryDirectory() as folder:
        _, before = run(folder)
        rows, after = run(folder, **changes)
    outcome = "computed" if after > before else "replayed"
    print(f"{edit:<30}{outcome:<12}{rows:4}{after:11}")


def run(folder, skip=1, name="rows.txt", lines=ROWS, seed=1):
    """Count the rows of a new pipeline, and the snapshots on disk."""
    file, path = Path(folder, name), os.path.join(folder, "snapshots")
    file.write_text("row\n" * lines)
    # No map: with one, TensorFlow's fingerprint can vary by itself.
    rows = tf.data.TextLineDataset(str(file)).skip(skip)
    rows = rows.shuffle(100, seed=seed).snapshot(path)
    return len(list(rows)), len(os.listdir(path))


SOURCES = [
    "reference_impl.api.data.fingerprint:fingerprint",
    "reference_impl.api.data.saving:_SnapshotDataset",
]

if __name__ == "__main__":
    main()
