import tensorflow as tf
from quizapp.lab.child.grading.cases import Case
from quizapp.lab.child.grading.probes import Step, as_written, enough

NEEDS = ["sample"]
SPEEDUP = 3
ROWS = enough(4)
WORKLOAD = f"12 epochs of {ROWS} rows of 100, at a simulated 5 ms each"


def sampling(count, epochs, decode):
    rows = tf.data.Dataset.range(100)
    return lambda work: as_written(
        work.sample(rows, decode, count, epochs)
    )


def workload(seed):
    return sampling(ROWS, 12, Step(seed, lambda _: 0.005, alone=True))


def cases():
    for name, epochs in {"one epoch": 1, "three epochs": 3}.items():
        yield Case(
            name,
            f"sample(Dataset.range(100), decode, 3, {epochs})",
            [Step().result(row) for row in range(3)] * epochs,
            sampling(3, epochs, Step()),
        )
