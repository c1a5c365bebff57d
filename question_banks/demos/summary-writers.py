"""Find out where each summary is written.

tf.summary.scalar writes to the default writer, or to none. A traced
function keeps the writer that was the default while it was traced.
Each point is one record of that writer's file, after a header.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import tensorflow as tf

STEPS = 3  # knob: points logged under each writer (1 to 50)


def log(step):
    return tf.summary.scalar("loss", 0.5, step=step)


def was_it_written(folder):
    writer = tf.summary.create_file_writer(folder)
    print(f"  {'a writer exists':<32}{bool(log(0))}")
    writer.as_default()
    print(f"  {'after as_default()':<32}{bool(log(1))}")
    with writer.as_default():
        print(f"  {'inside with as_default()':<32}{bool(log(2))}")
    writer.close()


def records(folder):
    (file,) = Path(folder).iterdir()
    return len(list(tf.data.TFRecordDataset(str(file))))


def points(folder):
    return records(folder) - 1  # The first gives the format's version.


def count_records(*tags):
    with TemporaryDirectory() as folder:
        writer = tf.summary.create_file_writer(folder)
        with writer.as_default():
            for step in range(STEPS):
                for tag in tags:
                    tf.summary.scalar(tag, 0.5, step=step)
        writer.close()
        label = " and ".join(tags) or "nothing"
        print(f"  {label:<32}{records(folder)}")


def count_points(label, log_train, log_valid):
    with TemporaryDirectory() as root:
        folders = [Path(root, "train"), Path(root, "valid")]
        train, valid = (
            tf.summary.create_file_writer(str(each)) for each in folders
        )
        for writer, logger in (train, log_train), (valid, log_valid):
            with writer.as_default():
                for step in tf.range(STEPS, dtype=tf.int64):
                    logger(step)
        train.close()
        valid.close()
        counts = "".join(f"{points(each):<7}" for each in folders)
    print(f"  {label:<32}{counts}".rstrip())


def main():
    print("Does scalar report that it wrote?")
    with TemporaryDirectory() as folder:
        was_it_written(folder)

    print(f"\nRecords in the file, after {STEPS} steps of logging")
    count_records()
    count_records("loss")
    count_records("loss", "accuracy")

    print(f"\n{STEPS} points are logged under each of two writers.")
    print(f"{'Points in the file of':<34}train  valid")
    count_points("eager", log, log)
    shared = tf.function(log)
    count_points("one tf.function for both", shared, shared)
    count_points("one for each", tf.function(log), tf.function(log))


SOURCES = [
    "reference_impl.api.summary:scalar",
    "reference_impl.api.summary:SummaryWriter",
]

if __name__ == "__main__":
    try:
        main()
    except ImportError:
        sys.exit("tf.summary.scalar needs: pip install tensorboard")
