import tempfile

import tensorflow as tf
from quizapp.lab.child.grading.cases import Case
from quizapp.lab.child.grading.probes import Step
from quizapp.lab.child.grading.values import plain

NEEDS = ["prepare"]


def last_of(work, runs):
    """The last run's rows, and how many rows it downloaded."""
    download = Step()

    def load(version):
        rows = tf.data.Dataset.range(10 * version, 10 * version + 3)
        return rows.map(download)

    with tempfile.TemporaryDirectory() as folder:
        for version, scale in runs:
            download.calls.clear()
            rows = plain(work.prepare(load, version, scale, folder))
    return rows, len(download.calls)


def told(runs):
    return ", then ".join(f"version={v} scale={s}" for v, s in runs)


def rows(name, *runs):
    version, scale = runs[-1]
    return Case(
        name,
        f"{told(runs)}: the last run's rows",
        [Step().result(10 * version + n) * scale for n in range(3)],
        lambda work: last_of(work, runs)[0],
    )


def downloads(name, *runs):
    return Case(
        name,
        f"{told(runs)}: rows that the last run downloads",
        0,
        lambda work: last_of(work, runs)[1],
    )


def cases():
    yield rows("the first run", (1, 2))
    yield rows("a new scale takes effect", (1, 2), (1, 10))
    yield rows("a new version takes effect", (1, 2), (2, 2))
    yield rows("both change", (1, 12), (11, 2))
    yield rows("a rerun has the same rows", (1, 2), (1, 2))
    yield downloads("a rerun downloads nothing", (1, 2), (1, 2))
    yield downloads("nor does going back", (1, 2), (2, 3), (1, 2))
