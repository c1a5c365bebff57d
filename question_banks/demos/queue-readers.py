"""Read files from a queue, as TensorFlow 1 did.

A reader takes one file at a time from a work queue. It counts a file
as completed only when a read runs into its end.
"""

from contextlib import chdir
from tempfile import TemporaryDirectory

import tensorflow as tf

UP_TO = 2  # knob: records that read_up_to asks for (1 to 5)

v1 = tf.compat.v1
FILES = {"a": 3, "b": 2, "c": 1}


def write_files():
    for name, count in FILES.items():
        with tf.io.TFRecordWriter(name) as writer:
            for i in range(count):
                writer.write(f"{name}{i}".encode())


def drain(title, read):
    print(f"{title:<44}produced  completed")
    with tf.Graph().as_default(), v1.Session() as session:
        queue = v1.FIFOQueue(len(FILES), tf.string)
        session.run(queue.enqueue_many([list(FILES)]))
        session.run(queue.close())  # Or the last read would wait.

        reader = v1.TFRecordReader()
        fetch = [tf.reshape(x, [-1]) for x in read(reader, queue)]
        produced = reader.num_records_produced()
        completed = reader.num_work_units_completed()
        text = None
        while text != "OutOfRangeError":
            try:
                pairs = zip(*session.run(fetch), strict=True)
                text = b", ".join(
                    b"%s = %s" % p for p in pairs
                ).decode()
            except tf.errors.OutOfRangeError:
                text = "OutOfRangeError"
            records, files = session.run([produced, completed])
            print(f"  {text:<42}{records:>8}{files:>11}")


def main():
    print("Files of 3, 2 and 1 records. A key is file:byte offset.")
    with TemporaryDirectory() as folder, chdir(folder):
        write_files()
        drain("read", lambda reader, queue: reader.read(queue))
        drain(
            f"read_up_to({UP_TO})",
            lambda reader, queue: reader.read_up_to(queue, UP_TO),
        )
    print("A file is completed only once a read has run into its end.")
    print("One result of read_up_to never mixes files.")


SOURCES = [
    "reference_impl.pipeline.queue_reader:QueueReader.read_up_to",
    "reference_impl.pipeline.work_queue:WorkQueue.take",
    "reference_impl.records.keyed:tfrecords",
]

if __name__ == "__main__":
    main()
