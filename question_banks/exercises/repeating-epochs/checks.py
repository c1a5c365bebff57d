import tensorflow as tf
from quizapp.lab.child.grading.cases import Case
from quizapp.lab.child.grading.probes import Step
from quizapp.lab.child.grading.values import plain

NEEDS = ["batches"]
GIVEN = "batches(Dataset.range(30), decode, 30)"


def epochs(work, decode=None):
    rows = tf.data.Dataset.range(30)
    dataset = work.batches(rows, decode or Step(), 30)
    return [plain(dataset) for _ in range(3)]


def groupings(work):
    dealt = {frozenset(map(frozenset, each)) for each in epochs(work)}
    return len(dealt)


def calls(work):
    decode = Step()
    epochs(work, decode)
    return len(decode.calls)


def cases():
    yield Case(
        "an epoch has every decoded row",
        f"{GIVEN}: the third epoch's rows, sorted",
        sorted(map(Step().result, range(30))),
        lambda work: sorted(
            row for batch in epochs(work)[2] for row in batch
        ),
    )
    yield Case(
        "batches hold 4 rows",
        f"{GIVEN}: the batches' sizes, sorted",
        [2] + [4] * 7,
        lambda work: sorted(map(len, epochs(work)[0])),
    )
    yield Case(
        "each epoch has new batches",
        f"{GIVEN}: different groupings of the rows in 3 epochs",
        3,
        groupings,
    )
    yield Case(
        "each row is decoded once",
        f"{GIVEN}: calls of decode in 3 epochs",
        30,
        calls,
    )
