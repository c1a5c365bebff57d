import tempfile

import tensorflow as tf
from quizapp.lab.child.grading.cases import Case
from quizapp.lab.child.grading.probes import Step
from quizapp.lab.child.grading.values import plain

NEEDS = ["prepare"]


class Download(Step):
    def result(self, row):
        return row


def last_of(work, runs):
    """The last run's rows, and how many rows it downloaded."""
    download = Download()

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
    loaded = [10 * version + n for n in range(3)]
    return Case(
        name,
        f"{told(runs)}, where load({version}) gives {loaded}",
        [row * scale for row in loaded],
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
