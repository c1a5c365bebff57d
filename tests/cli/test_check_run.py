import json
import shutil

import pytest
from click.testing import CliRunner

from quizapp.bank import exercise
from quizapp.cli import main
from quizapp.locations import CONTENT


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
    result = check("--run")
    assert "FAILED  varint  [reference] starter passed, solution wrong" in result.stdout
    assert "starter.py:1: On reference, the outcome is 'passed'" in result.stdout
    assert "solution.py:1: On reference, the outcome is 'wrong'" in result.stdout
    assert result.exit_code == 1


def test_with_paths_no_exercise_is_run():
    assert json.loads(check("--run", "--json", CONTENT / "core.yaml").stdout)["exercises"] == []


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [([], 2, "--backend goes with --run"), (["--run"], 1, "TensorFlow is not installed")],
)
def test_a_back_end_that_cannot_be_used(monkeypatch, arguments, status, message):
    monkeypatch.setattr("quizapp.lab.job.tensorflow_is_installed", lambda: False)
    result = check("--backend", "both", *arguments)
    assert result.exit_code == status
    assert message in result.stderr
