import json
import shutil

import pytest
from built_in import APP, GRADER, REFERENCE
from click.testing import CliRunner
from driving import add_bank
from settled import skip_if_settled, texts_in

from quizapp.bank import exercise
from quizapp.cli import main

pytestmark = pytest.mark.usefixtures("warm_children")


def check(*arguments):
    return CliRunner().invoke(main, ["check", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def only_exercises(monkeypatch):
    """The built-in banks and demos are run in tests/content. The lessons need those banks."""
    monkeypatch.setattr("quizapp.bank.library.built_in_files", list)
    monkeypatch.setattr("quizapp.cli.check.built_in_demos", list)
    monkeypatch.setattr("quizapp.bank.lesson.catalog.bank_files", lambda folder: [])
    monkeypatch.setattr("quizapp.bank.lesson.catalog.unit_files", list)
    monkeypatch.setattr("quizapp.cli.check._course_problems", lambda library: [])


@pytest.fixture
def no_tensorflow(monkeypatch):
    monkeypatch.setattr("quizapp.runner.worker.tensorflow_is_installed", lambda: False)


def test_every_starter_fails_and_every_solution_passes(only_exercises, no_tensorflow):
    skip_if_settled(texts_in(exercise.EXERCISES, APP / "cli"), REFERENCE, GRADER)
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


def test_a_starter_that_passes_and_a_solution_that_fails_are_both_reported(
    tmp_path, monkeypatch, only_exercises
):
    folder = shutil.copytree(exercise.EXERCISES / "varint", tmp_path / "varint")
    starter, solution = ((folder / name).read_text() for name in ("starter.py", "solution.py"))
    (folder / "starter.py").write_text(starter + solution)
    (folder / "solution.py").write_text(starter)
    monkeypatch.setattr(exercise, "EXERCISES", tmp_path)
    result = check("--run", "--backend", "reference")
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


def test_a_named_banks_proofs_run_and_can_fail(no_tensorflow):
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
    assert [each["what"] for each in report["not_run"]] == [
        "Anything on TensorFlow",
        "mine/beyond on reference",
    ]


def test_a_bank_that_is_not_named_is_not_run(tmp_path, monkeypatch, only_exercises, no_tensorflow):
    monkeypatch.setattr(exercise, "EXERCISES", tmp_path)
    add_bank(PROOFS)
    result = check("--run")
    assert "Not run: 7 questions of your own" in result.stdout and result.exit_code == 0


SHORT_AND_ORDER = """
id: mine
title: t
questions:
  - {id: value, kind: short, prompt: p, code: n = 2, check: "(None, n)", answers: ["[none 2]"]}
  - {id: other-value, kind: short, prompt: p, setup: n = 2, check: n, answers: [3, 2]}
  - id: one-order
    kind: order
    prompt: p
    check: 1 / steps[0] and steps[1] < steps[2]
    choices: [{text: a, step: "1"}, {text: b, step: "0"}, {text: c, step: "0.5"}]
  - id: sorted
    kind: order
    prompt: p
    check: steps == sorted(steps)
    choices: &rising [{text: a, step: "1"}, {text: b, step: "2"}, {text: c, step: "3"}]
  - {id: reversed, kind: order, prompt: p, check: "steps == [3, 2, 1]", choices: *rising}
  - {id: misspelt, kind: order, prompt: p, check: stepps, choices: *rising}
"""


def test_a_short_answer_is_its_value_and_an_order_is_the_only_one_that_works(no_tensorflow):
    report = json.loads(check("--run", "--json", add_bank(SHORT_AND_ORDER)).stdout)
    assert {each["id"]: each["why"] for each in report["proofs"]} == {
        "value": "",
        "other-value": "`check` gives '2', which is not the first of `answers`",
        "one-order": "`check` also holds for c → b → a",
        "sorted": "",
        "reversed": "`check` does not hold for the order in which the choices are listed",
        "misspelt": "the expression 'stepps' raised NameError: name 'stepps' is not defined",
    }


CARELESS = """
id: mine
title: t
questions:
  - {id: tensor, kind: short, prompt: p, answers: 3, check: tf.size(x),
     setup: "import tensorflow as tf; x = [1, 2, 3]"}
  - {id: constant, prompt: p, choices: [{text: a, correct: on, check: 1}, {text: b, check: 0}]}
  - {id: partial, prompt: p, setup: n = 1, choices: [{text: a, correct: on, check: n}, b]}
  - {id: uncalled, prompt: p, choices: [{text: a, correct: on, check: int}, b]}
  - {id: nothing, prompt: p, choices: [{text: a, correct: on}, {text: b, check: print()}]}
"""


def test_a_proof_that_could_not_fail_is_neither_counted_nor_recorded(tensorflow_installed):
    result = check("--run", "--record", "--backend", "tensorflow", "--json", add_bank(CARELESS))
    found = {each["id"]: each for each in json.loads(result.stdout)["proofs"]}
    outcomes = [each["outcome"] for each in found.values()]
    assert outcomes == ["proved", "weak", "weak", "failed", "failed"]
    assert "a function" in found["uncalled"]["why"] and "gives None" in found["nothing"]["why"]
    assert list(proved()) == ["tensor"]


PRINTS = """
id: mine
title: t
questions:
  - id: both
    kind: output
    prompt: p
    code: |
      import sys, tensorflow as tf
      print("é")
      tf.print(2, output_stream=sys.stdout)
      print(3)
    choices: [{text: "é\\n2\\n3", correct: on}, "é\\n3"]
"""


def test_what_tf_print_sends_to_standard_output_counts(tensorflow_installed):
    result = check("--run", "--json", add_bank(PRINTS))
    assert {each["outcome"] for each in json.loads(result.stdout)["proofs"]} == {"proved"}


DEMOS = {
    "sound": "import tensorflow as tf; print(tf.range(2))",
    "broken": "1 / 0",
    "beyond": "import tensorflow as tf; tf.linalg.svd",
    "declared": "NEEDS_TENSORFLOW = 'It says so.'",
    "elsewhere": "import sys; print('No such device.', file=sys.stderr); sys.exit(77)",
}


def test_demos_run_on_each_back_end_that_is_present(tensorflow_installed):
    rows = [f"{{id: {n}, kind: short, prompt: {n}, answers: a, demo: {n}.py}}" for n in DEMOS]
    bank = add_bank(f"{{id: mine, title: t, questions: [{', '.join(rows)}]}}")
    for name, code in DEMOS.items():
        bank.with_name(f"{name}.py").write_text(code)
    result = check("--run", "--json", bank)
    report = json.loads(result.stdout)
    assert [(each["backend"], each["outcome"]) for each in report["demos"]] == [
        *(("reference", each) for each in ("ran", "failed", "refused", "refused", "refused")),
        *(("tensorflow", each) for each in ("ran", "failed", "ran", "ran", "refused")),
    ]
    assert "ZeroDivisionError" in report["problems"][0]["cause"] and result.exit_code == 1
    assert report["not_run"][-1] == {"what": "elsewhere on tensorflow", "why": "No such device."}


def proved():
    listed = json.loads(CliRunner().invoke(main, ["list", "questions", "--json"]).stdout)
    return {q["id"]: q["proved_on"] for q in listed if q["bank"] == "mine" and q["proved"]}


def test_a_record_holds_what_tensorflow_proved_until_the_proof_or_key_changes(tensorflow):
    bank = add_bank(PROOFS)
    assert proved() == {}
    check("--run", "--record", "--backend", "tensorflow", bank)
    assert proved() == dict.fromkeys(["right", "beyond"], tensorflow.__version__)
    add_bank(PROOFS.replace("prompt: p", "prompt: Reworded"))
    assert list(proved()) == ["right", "beyond"]
    add_bank(PROOFS.replace("[{text: 3, correct: on}, 2]", "[3, {text: 2, correct: on}]"))
    assert list(proved()) == ["beyond"]
    for damage in ("", "[]", '{"tensorflow": 2, "proved": {}}', "[" * 100_000):
        bank.with_suffix(".proofs.json").write_text(damage)
        assert proved() == {}


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("--backend both", 2, "--backend goes with --run"),
        ("--backend both --run", 1, "TensorFlow is not installed"),
        ("--record BANK", 2, "--record goes with --run"),
        ("--run --record", 2, "needs the banks' paths"),
        ("--run --record --backend reference BANK", 2, "runs on TensorFlow"),
        ("--run --record BANK", 1, "TensorFlow is not installed"),
    ],
)
def test_options_that_cannot_be_followed(no_tensorflow, arguments, status, message):
    result = check(*(add_bank(PROOFS) if each == "BANK" else each for each in arguments.split()))
    assert result.exit_code == status
    assert message in result.stderr
