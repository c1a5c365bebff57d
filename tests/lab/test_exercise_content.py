"""The built-in exercises' checks: what they must refuse, and what they must accept."""

import ast
import json
import re
import runpy
import sys
import textwrap
from pathlib import Path

import pytest
from built_in import GRADER, REFERENCE
from settled import is_settled, skip_if_settled, texts_in

from quizapp.bank.exercise import EXAMPLE, MAIN, built_in_exercises
from quizapp.checks import probes
from quizapp.lab.grading.task import blame
from quizapp.lab.grading.task.blame import Finding
from quizapp.lab.grading.task.judge import judge
from quizapp.lab.grading.task.speed import Race
from quizapp.runner.job import Job, Program
from quizapp.runner.result import Limits

pytestmark = pytest.mark.usefixtures("warm_children")

EXERCISES = {exercise.id: exercise for exercise in built_in_exercises()}
ON_THE_REFERENCE = REFERENCE, GRADER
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


def answers_to(name):
    """Each answer's code, and the check that it must fail (None: it passes)."""
    solution = EXERCISES[name].solution
    text = (WRONG_ANSWERS / f"{name}.txt").read_text("utf-8")
    for answer in re.finditer(r"^# (?:Passes|Fails: (.*))\n(?:.+\n)+", text, re.M):
        yield f"{solution}\n{answer[0]}", answer[1]
    for _, old, new, failing in (change for change in CHANGES if change[0] == name):
        assert old in solution
        yield solution.replace(old, new), failing


ANSWERS = {name: list(answers_to(name)) for name in EXERCISES}


def last_checks(name):
    options = {"folder": str(EXERCISES[name].folder), "answers": ANSWERS[name]}
    code = f"{(WRONG_ANSWERS / 'grade_each.py').read_text('utf-8')}\ngrade_each(**{options!r})"
    result = Job(Program(code, "grade_each.py", in_scratch=True), Limits(seconds=120)).run()
    assert result.ok, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("name", EXERCISES)
def test_each_answer_fails_the_check_that_it_should(name):
    skip_if_settled(
        texts_in(EXERCISES[name].folder, WRONG_ANSWERS), ANSWERS[name], ON_THE_REFERENCE
    )
    for (code, failing), event in zip(ANSWERS[name], last_checks(name), strict=True):
        check = event["check"]
        outcomes = ("wrong", "too-slow", "noisy") if failing else ("passed",)
        assert event["outcome"] in outcomes and failing in (check["name"], None), (code, check)
        assert check["input"] and check["expected"] and check["actual"]
    assert sum(bool(failing) for _, failing in ANSWERS[name]) >= 3
    assert any(failing is None for _, failing in ANSWERS[name])


@pytest.mark.parametrize("name", EXERCISES)
def test_a_speed_exercise_states_the_target_that_it_is_held_to(name):
    exercise = EXERCISES[name]
    held_to = re.findall(r"^SPEEDUP = (.*)", (exercise.folder / "checks.py").read_text(), re.M)
    assert re.findall(r"(\S+)\stimes\sas\sfast", exercise.prompt) == held_to
    assert bool(held_to) == (exercise.kind == "speed")


def imports_in(code):
    return re.findall(r"(?m)^(?:import|from \S+ import) .*$", code)


@pytest.mark.parametrize("name", EXERCISES)
def test_a_starter_has_its_imports_and_a_true_example(name, capsys, request, tmp_path):
    exercise = EXERCISES[name]
    skip_if_settled(exercise.starter, exercise.solution, exercise.prompt, ON_THE_REFERENCE)
    assert set(imports_in(exercise.solution)) <= set(imports_in(exercise.starter))
    stated = textwrap.dedent(ast.get_docstring(ast.parse(exercise.starter)).partition(EXAMPLE)[2])
    example = MAIN + exercise.starter.partition(MAIN)[2]
    code = "\n".join([*imports_in(exercise.starter), exercise.solution, example])
    assert "That should print:" in exercise.prompt
    result = Job(Program(code, "example.py", in_scratch=True), Limits(seconds=120)).run()
    assert result.ok and result.stdout.strip() == stated.strip(), result.stderr
    if not is_settled(code, stated):
        request.getfixturevalue("tensorflow")
        (file := tmp_path / "example.py").write_text(code, "utf-8")  # AutoGraph reads it.
        runpy.run_path(str(file), run_name="__main__")
        assert capsys.readouterr().out.strip() == stated.strip()


def test_only_real_tensorflow_gets_a_larger_workload(tensorflow):
    assert last_checks("remote-files")[0]["check"]["input"].startswith("8 files")
    assert probes.enough(8) == 24


@pytest.mark.parametrize("name", EXERCISES)
def test_on_tensorflow_the_starter_fails_and_the_solution_passes(
    tensorflow, monkeypatch, tmp_path, name
):
    """Here the expected values are TensorFlow's. Of a race, only the output is compared."""
    folders = EXERCISES[name].folder, Path(probes.__file__).parent, Path(blame.__file__).parent
    skip_if_settled(texts_in(*folders))
    tensorflow.random.set_seed(None)  # An earlier test's would repeat every epoch's draws.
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
