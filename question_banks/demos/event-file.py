"""Write and read a file for TensorBoard.

tf.summary appends Event messages to a TFRecord file. TensorBoard is
a separate program, which plots the files that it finds in a folder.
"""

import os
import struct
import sys
import tempfile

import tensorflow as tf
from google.protobuf.empty_pb2 import Empty
from google.protobuf.unknown_fields import UnknownFieldSet

STEPS = 6  # knob: points on the loss curve (1 to 200)
FOLDER = ""  # knob: a folder in which to keep the file


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = os.path.expanduser(FOLDER) or scratch
        read(write(folder))
    if FOLDER:
        print(f"\nTo plot it: tensorboard --logdir {FOLDER}")
    else:
        print("\nSet FOLDER to keep the file for TensorBoard.")


def write(folder):
    try:
        os.makedirs(folder, exist_ok=True)
        before = set(os.listdir(folder))
        writer = tf.summary.create_file_writer(folder)
    except (OSError, tf.errors.OpError):
        sys.exit(f"No file can be written in {folder}.")
    (name,) = set(os.listdir(folder)) - before
    try:
        with writer.as_default():
            for step in range(STEPS):
                tf.summary.scalar("loss", 1 / (step + 1), step=step)
    except ImportError:
        sys.exit(
            "TensorFlow's tf.summary.scalar needs a separate package:"
            "\npip install tensorboard"
        )
    finally:
        writer.close()
    print(f"Logged the loss to {name[:19]}.*")
    return os.path.join(folder, name)


def read(path):
    print("\nTFRecordDataset finds one Event in each record:")
    for record in tf.data.TFRecordDataset(path).as_numpy_iterator():
        print(f"  {len(record)} bytes  {describe(fields(record))}")


def describe(event):
    if 3 in event:
        return f"file version {event[3].decode()}"
    value = fields(fields(event[5])[1])  # Event.summary.value
    step, tag, tensor = event.get(2, 0), value[1], fields(value[8])
    (loss,) = struct.unpack("<f", tensor[4])
    bar = "#" * round(30 * loss)
    return f"step {step}  {tag.decode()} {loss:.3f}  {bar}"


def fields(message):
    """Any protobuf message's fields, by their numbers."""
    found = UnknownFieldSet(Empty.FromString(message))
    return {field.field_number: field.data for field in found}


SOURCES = [
    "reference_impl.api.summary:scalar",
    "reference_impl.records.events:scalar_summary",
    "reference_impl.records.events:EventFile",
]

if __name__ == "__main__":
    main()
