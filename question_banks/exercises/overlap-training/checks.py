import time

import tensorflow as tf
from quizapp.lab.child.grading.cases import Case
from quizapp.lab.child.grading.probes import Step, as_written, enough

NEEDS = ["batches"]
SPEEDUP = 1.3
STEPS = enough(8)
WORKLOAD = f"{STEPS} steps, at a simulated 24 ms to read and to train"


def workload(seed):
    # One long wait to a batch keeps better time than eight short ones.
    read = Step(seed, lambda row: 0.024 * (row % 8 == 4))
    rows = tf.data.Dataset.range(8 * STEPS).map(read)

    def train(work):
        for batch in as_written(work.batches(rows)):
            time.sleep(0.024)
            yield batch

    return train


def cases():
    for name, count in {"full batches": 16, "a short one": 11}.items():
        rows = tf.data.Dataset.range(count)
        yield Case(
            name,
            f"batches(Dataset.range({count}))",
            rows.batch(8),
            lambda work, rows=rows: work.batches(rows),
        )
