"""Size a host for its accelerators.

Multiply the rate that you need by what one image costs, for each
resource. The lowest ceiling is the rate that you get. Sizes are
measured here; the host and the CPU time are assumed.
"""

import tempfile
from pathlib import Path

import tensorflow as tf

RATE = 8000  # knob: images that training needs a second (1 to 99999)
RECORD_KB = 100  # knob: a stored image's size (1 to 1000)
CPU_MS = 6.0  # knob: the CPU time to prepare an image (0.1 to 100)

CORES = 32
STORAGE_MB = 500  # Each second.
SHAPE = [224, 224, 3]


def main():
    stored = bytes_on_disk(bytes(RECORD_KB * 1000))
    needs = {
        "storage, MB/s": (RATE * stored / 1e6, STORAGE_MB),
        "cores": (RATE * CPU_MS / 1000, CORES),
    }
    print(f"An image takes {stored} bytes on disk, with its framing.")
    print(f"To feed {RATE} images a second:\n")
    print(f"{'':14} {'needs':>8} {'has':>6}   ceiling, images/s")
    ceilings = {"the accelerators": RATE}
    for name, (need, has) in needs.items():
        ceiling = ceilings[name.split(",")[0]] = RATE * has / need
        print(f"{name:14} {need:8.0f} {has:6} {ceiling:19.0f}")
    limit = min(ceilings, key=ceilings.get)
    share = ceilings[limit] / RATE
    print(f"\nLowest ceiling: {limit}, at {share:.0%} of that rate.")
    print("\nDecoded, the same images come to:")
    for dtype in tf.uint8, tf.float32:
        size = tf.zeros(SHAPE, dtype).numpy().nbytes
        print(f"  {dtype.name:8} {size / 1000:4.0f} kB each,", end=" ")
        print(f"{RATE * size / 1e6:5.0f} MB/s")


def bytes_on_disk(record):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "one.tfrecord")
        with tf.io.TFRecordWriter(str(path)) as writer:
            writer.write(record)
        return path.stat().st_size


SOURCES = ["reference_impl.records.tfrecord:frame"]

if __name__ == "__main__":
    main()
