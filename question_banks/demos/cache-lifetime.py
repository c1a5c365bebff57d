"""See how long a cache lives.

A memory cache belongs to the object that cache() returned. A file
cache lives in files whose names start with the path that it was given.
"""

import shutil
import tempfile
from pathlib import Path

import tensorflow as tf

ROWS = 4  # knob: rows in the dataset (1 to 20)
EPOCHS = 3  # knob: passes over the data (2 to 8)

loads = tf.Variable(0)
rows = tf.data.Dataset.range(ROWS).map(lambda _: loads.assign_add(1))


def main():
    print("Rows loaded in each epoch:")
    cached = rows.cache()
    train("cache() before the loop", lambda: cached.batch(2))
    train("cache() inside the loop", lambda: rows.cache().batch(2))
    with tempfile.TemporaryDirectory() as root:
        on_file(Path(root))


def on_file(root):
    folder = root / "train"
    folder.mkdir()

    def build():
        return rows.cache(str(folder)).batch(2)

    train('cache("train") inside the loop', build)
    print("\nInside the folder train:", list(folder.iterdir()))
    print("Beside it:", *sorted(f.name for f in root.glob("train.*")))

    print("\nRows loaded in each epoch:")
    shutil.rmtree(folder)
    folder.mkdir()
    train("after emptying the folder", build)
    for file in root.glob("train.*"):
        file.unlink()
    train("after deleting train.*", build)


def train(name, build):
    counts = []
    for _ in range(EPOCHS):
        loads.assign(0)
        list(build())
        counts.append(int(loads))
    print(f"  {name:<32}{counts}")


SOURCES = [
    "reference_impl.pipeline.cache:MemoryCache",
    "reference_impl.pipeline.file_cache:FileCache",
]

if __name__ == "__main__":
    main()
