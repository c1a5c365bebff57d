"""The built-in exercises' checks: what they must refuse, and what they must accept."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from quizapp.bank.exercise import built_in_exercises
from quizapp.lab.child.grading import probes
from quizapp.lab.child.grading.blame import Finding
from quizapp.lab.child.grading.judge import judge
from quizapp.lab.child.grading.speed import Race
from quizapp.lab.grading import grade, grading_program

EXERCISES = {exercise.id: exercise for exercise in built_in_exercises()}
WRONG_ANSWERS = Path(__file__).with_name("wrong_answers")

REMEMBER = """
fetched, fresh = {}, images
def images(ids, fetch):
    key = len(ids)
    if key not in fetched:
        fetched[key] = fresh(ids, fetch).cache()
    return fetched[key]
"""
IN_MEMORY = """
import functools
loaded = functools.cache(lambda load, version: load(version).cache())
def prepare(load, version, scale, folder):
    rows = loaded(load, version)
"""
# An exercise, a change to its solution, and the check that it must then fail (None: it passes).
CHANGES = [
    ("varint", "def encode", "import tensorflow as tf\ndef encode", "the file loads"),
    ("varint", "def encode", "from google.protobuf import message\ndef encode", "the file loads"),
    ("varint", "def encode", "if __name__ == '__main__':\n  import tensorflow\ndef encode", None),
    ("shuffle-buffer", "in elements:", "in list(elements):", "only a bufferful is read"),
    ("ordered-map", "started = deque()", "yield from pool.map(function, elements); return",
     "it does not read far ahead"),
    ("leaking-split", "rows = rows.shuffle(", "rows.shuffle(",
     "the held-out rows are picked at random"),
    ("leaking-split", "seed=1, ", "", None),
    ("leaking-split", "size, seed=1", "8, seed=1", "any row may be held out"),
    ("frozen-augmentation", ".map(brighten)", "", "each image has its own amount"),
    ("frozen-augmentation", ".map(brighten)", ".map(brighten).cache()",
     "each epoch has new amounts"),
    ("frozen-augmentation", "tf.add(image, amount)", "tf.image.random_brightness(image, 0.2)",
     None),
    ("repeating-epochs", "batch(4)", "batch(4, True)", "an epoch has every decoded row"),
    ("repeating-epochs", ".cache()", "", "each row is decoded once"),
    ("repeating-epochs", ".shuffle(size)", "", "each epoch has new batches"),
    ("stale-cache", '.cache(f"{folder}/cache-{version}")', "", "a rerun downloads nothing"),
    ("stale-cache", 'f"{folder}/cache-{version}"', "", "a rerun downloads nothing"),
    ("stale-cache", "{version}", "{hash((version, scale))}", None),
    ("stale-cache", "{version}", "{hash(str(version))}", "a rerun downloads nothing"),
    ("stale-cache", "    return rows.map", f"{IN_MEMORY}    return rows.map",
     "the cache outlives the process"),
    ("overlapping-shards", ".shuffle(1000)", "", "each epoch has a new order"),
    ("overlapping-shards", "files.shard", "files.shuffle(1000, seed=7).shard", None),
    ("weak-shuffle", "rows.shuffle(64)", "rows", "the rows are shuffled each epoch"),
    ("weak-shuffle", "files.shuffle(8)", "files", None),
    ("parallel-calls", ".map(fetch, num_parallel_calls=8)", "", "the same batches"),
    ("parallel-calls", ".batch(4)\n", f".batch(4)\n{REMEMBER}", "speed"),
]  # fmt: skip


def wrong_answer(name):
    code = (WRONG_ANSWERS / f"{name}.py").read_text("utf-8")
    return name, code, code.partition("\n")[0].removeprefix("# Fails: ")


def changed(name, old, new, failing):
    assert old in EXERCISES[name].solution
    return name, EXERCISES[name].solution.replace(old, new), failing


ANSWERS = [*map(wrong_answer, EXERCISES), *(changed(*change) for change in CHANGES)]


@pytest.fixture(scope="module")
def graded():
    """All at once, since much of the time is spent waiting."""
    with ThreadPoolExecutor(3) as pool:
        yield {
            (name, code): pool.submit(grade, grading_program(EXERCISES[name], code, "mine.py"))
            for name, code, _ in ANSWERS
        }


@pytest.mark.parametrize(("name", "code", "failing"), ANSWERS, ids=[a[0] for a in ANSWERS])
def test_an_answer_fails_the_check_that_it_should(graded, name, code, failing):
    grading, verdict = graded[name, code].result()
    failed = [check.name for check in grading.checks if not check.passed]
    assert failing in failed if failing else not failed  # Disorder may fail an earlier one by luck.
    assert verdict.outcome in (("wrong", "too-slow", "noisy") if failing else ("passed",))
    assert all(check.input and check.expected and check.actual for check in grading.checks)


@pytest.mark.parametrize("name", EXERCISES)
def test_a_speed_exercise_states_the_target_that_it_is_held_to(name):
    exercise = EXERCISES[name]
    held_to = re.findall(r"^SPEEDUP = (.*)", (exercise.folder / "checks.py").read_text(), re.M)
    assert re.findall(r"(\S+)\stimes\sas\sfast", exercise.prompt) == held_to
    assert bool(held_to) == (exercise.kind == "speed")


def test_only_real_tensorflow_gets_a_larger_workload(graded, tensorflow):
    grading, _ = graded[wrong_answer("remote-files")[:2]].result()
    assert grading.checks[-1].input.startswith("8 files")
    assert probes.enough(8) == 24


@pytest.mark.parametrize("name", EXERCISES)
def test_on_tensorflow_the_starter_fails_and_the_solution_passes(
    tensorflow, monkeypatch, tmp_path, name
):
    """Here the expected values are TensorFlow's. Of a race, only the output is compared."""
    monkeypatch.setattr(sys, "argv", sys.argv)
    for module in ("checks", "starter", "exercise"):
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setattr(probes, "enough", lambda count: count)
    monkeypatch.setattr("gc.freeze", lambda: None)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    monkeypatch.setattr(f"{Race.__module__}.weigh", lambda *_: Finding("passed", "not timed"))
    exercise = EXERCISES[name]

    # What is graded is the code that was sent, even if the file holds something else by now.
    file = tmp_path / "mine.py"
    file.write_text(exercise.starter, "utf-8")
    monkeypatch.setattr(sys, "path", sys.path[:])

    def outcomes(code):
        events = []
        judge(exercise.folder, code, str(file), lambda event, **details: events.append(details))
        return {event["outcome"] for event in events if "outcome" in event}

    assert outcomes(exercise.solution) == {"passed"}
    failure = set() if exercise.kind == "speed" else {"wrong"}
    assert outcomes(exercise.starter) == {"passed"} | failure
