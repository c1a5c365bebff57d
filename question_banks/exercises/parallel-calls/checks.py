import tensorflow as tf
from quizapp.lab.child.grading.cases import Case
from quizapp.lab.child.grading.probes import (
    LINGER,
    Step,
    as_written,
    enough,
)

NEEDS = ["images"]
SPEEDUP = 2
IMAGES = enough(24)
WORKLOAD = f"{IMAGES} images, with a simulated wait of 10 ms each"


def fetching(count, fetch):
    ids = tf.data.Dataset.range(count)
    return lambda work: as_written(work.images(ids, fetch))


def workload(seed):
    return fetching(IMAGES, Step(seed, lambda _: 0.01))


def cases():
    expected = tf.data.Dataset.range(10).map(Step()).batch(4)
    given = "images(Dataset.range(10), fetch)"
    yield Case(
        "the same batches", given, expected, fetching(10, Step())
    )
    yield Case(
        "the order is kept",
        f"{given}, where image 0 is slowest",
        expected,
        fetching(10, Step(wait=lambda id: 2 * LINGER * (id == 0))),
    )
