"""Compress a file, and tell the reader so.

Compression wraps the whole file, frames and all. The reader detects
nothing, from the name or the bytes: it does as compression_type says,
and reads until the inflated stream ends.
"""

import contextlib
import math
import tempfile
from pathlib import Path

import tensorflow as tf

RECORDS = 200  # knob: records in each file (1 to 999)

FILES = {"": "data", "GZIP": "data.gz", "ZLIB": "data.zz"}


def main():
    for kind, name in FILES.items():
        with tf.io.TFRecordWriter(name, kind) as writer:
            for _ in range(RECORDS):
                writer.write(b"x" * 100)

    print(f"Records read, of the {RECORDS} in each file:")
    row("compression_type", *FILES.values())
    for told in (None, "GZIP", "ZLIB", "gzip"):
        row(repr(told), *(count(name, told) for name in FILES.values()))

    print("\nA file's size does not limit what comes out of it:")
    for kind, name in FILES.items():
        records = tf.data.TFRecordDataset(name, kind)
        read = sum(map(len, records.as_numpy_iterator()))
        size = math.ceil(Path(name).stat().st_size / 1000)
        print(f"  {name:9}under {size:3} kB gives {read:,} bytes")

    print("\nEach file joined to a copy of itself, as cat would:")
    for kind, name in FILES.items():
        Path("joined").write_bytes(Path(name).read_bytes() * 2)
        print(f"  {name:9}{count('joined', kind)} of {2 * RECORDS}")


def count(name, compression):
    try:
        return sum(
            1 for _ in tf.data.TFRecordDataset(name, compression)
        )
    except tf.errors.DataLossError as error:
        return type(error).__name__


def row(title, *cells):
    line = f"  {title:19}" + "".join(f"{cell:<16}" for cell in cells)
    print(line.rstrip())


SOURCES = [
    "reference_impl.records.streams:open_stream",
    "reference_impl.records.streams:InflatingStream._inflate",
    "reference_impl.records.writer:RecordWriter.write",
]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as tmp, contextlib.chdir(tmp):
        main()
