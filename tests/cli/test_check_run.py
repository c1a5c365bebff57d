import json
import shutil

import pytest
from click.testing import CliRunner
from driving import add_bank

from quizapp.bank import exercise
from quizapp.cli import main


def check(*arguments):
    return CliRunner().invoke(main, ["check", *map(str, arguments)], catch_exceptions=False)


def test_every_starter_fails_and_every_solution_passes():
    result = check("--run", "--json")
    report = json.loads(result.stdout)
    assert report["problems"] == []
    assert report["exercises"] == [
        {
            "id": each.id,
            "backend": "reference",
            "starter": "too-slow" if each.kind == "speed" else "wrong",
            "solution": "passed",
            "proved": True,
        }
        for each in exercise.built_in_exercises()
    ]
    assert result.exit_code == 0


def test_a_starter_that_passes_and_a_solution_that_fails_are_both_reported(tmp_path, monkeypatch):
    folder = shutil.copytree(exercise.EXERCISES / "varint", tmp_path / "varint")
    starter, solution = ((folder / name).read_text() for name in ("starter.py", "solution.py"))
    (folder / "starter.py").write_text(starter + solution)
    (folder / "solution.py").write_text(starter)
    monkeypatch.setattr(exercise, "EXERCISES", tmp_path)
    monkeypatch.setattr("quizapp.bank.library.installed_files", list)
    result = check("--run")
    assert "FAILED  varint  [reference] starter passed, solution wrong" in result.stdout
    assert "starter.py:1: On reference, the outcome is 'passed'" in result.stdout
    assert "solution.py:1: On reference, the outcome is 'wrong'" in result.stdout
    assert result.exit_code == 1


PROOFS = """
id: mine
title: t
questions:
  - {id: right, kind: output, prompt: p, code: print(3), choices: [{text: 3, correct: on}, 2]}
  - {id: flipped, kind: output, prompt: p, code: print(2), choices: [{text: 3, correct: on}, 2]}
  - id: two-true
    prompt: p
    setup: n = 4
    choices: [{text: a, correct: on, check: n > 1}, {text: b, check: n > 2}]
  - {id: script, prompt: p, proof: assert 1 > 2, choices: [{text: a, correct: on}, b]}
  - {id: quits, prompt: p, proof: raise SystemExit, choices: [{text: a, correct: on}, b]}
  - id: beyond
    prompt: p
    proof: import tensorflow as tf; tf.linalg.svd
    choices: [{text: a, correct: on}, b]
  - {id: cited, prompt: p, choices: [{text: a, correct: on}, b]}
"""


def test_a_named_banks_proofs_run_and_can_fail():
    result = check("--run", "--json", add_bank(PROOFS))
    report = json.loads(result.stdout)
    assert {each["id"]: each["outcome"] for each in report["proofs"]} == {
        "right": "proved",
        "flipped": "failed",
        "two-true": "failed",
        "script": "failed",
        "quits": "failed",
        "beyond": "refused",
    }
    assert [problem["line"] for problem in report["problems"]] == [6, 7, 11, 12]
    assert (result.exit_code, report["exercises"]) == (1, [])


def test_a_bank_that_is_not_named_is_not_run(tmp_path, monkeypatch):
    monkeypatch.setattr(exercise, "EXERCISES", tmp_path)
    monkeypatch.setattr("quizapp.bank.library.installed_files", lambda: [add_bank(PROOFS)])
    result = check("--run")
    assert "Not run: 7 questions of your own" in result.stdout and result.exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [([], 2, "--backend goes with --run"), (["--run"], 1, "TensorFlow is not installed")],
)
def test_a_back_end_that_cannot_be_used(monkeypatch, arguments, status, message):
    monkeypatch.setattr("quizapp.lab.worker.tensorflow_is_installed", lambda: False)
    result = check("--backend", "both", *arguments)
    assert result.exit_code == status
    assert message in result.stderr
