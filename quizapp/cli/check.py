"""`quizapp check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from quizapp.cli.output import Failure, WrongUsage, json_option, say, say_json
from quizapp.wording import counted

if TYPE_CHECKING:
    from quizapp.bank.problems import Problem
    from quizapp.lab.job import Backend


@click.command(short_help="Report every problem in bank files.")
@click.argument("paths", nargs=-1, type=click.Path(exists=True, readable=False, path_type=Path))
@click.option("--run", is_flag=True, help="Also run the proofs.")
@click.option(
    "--backend",
    type=click.Choice(["reference", "tensorflow", "both"]),
    help="What --run runs them on.  [default: reference]",
)
@json_option
def check(paths: tuple[Path, ...], run: bool, backend: str | None, as_json: bool) -> None:
    """Report every problem in these bank files or folders, or in the installed banks.

    No code from a bank is run. With --run and no PATHS, the exercises are checked too: each
    starter must fail, and each solution pass.
    """
    from quizapp.bank.demo import linked_demo
    from quizapp.bank.library import bank_files, installed_files, load_library
    from quizapp.bank.problems import ContentError

    if backend and not run:
        raise WrongUsage("--backend goes with --run.")
    backends = _backends(backend or "reference") if run else []
    files = [file for path in paths for file in (bank_files(path) if path.is_dir() else [path])]
    if paths and not files:
        raise WrongUsage("There is no .yaml or .yml file there.")
    if any(file.suffix == ".py" for file in files):
        raise WrongUsage("`check` takes banks. Try a demo with `quizapp run`.")
    library = load_library(dict.fromkeys(files) or installed_files())
    problems = list(library.problems)
    sound = set()  # Many questions may share a demo, which need be read only once.
    for card in library.cards:
        if (link := (card.bank.id, card.question.demo)) in sound:
            continue
        try:
            linked_demo(card)
            sound.add(link)
        except ContentError as error:
            problems += error.problems
    problems = list(dict.fromkeys(problems))  # An unreadable demo is one problem.

    proved: dict[str, Any] = {}  # What --run adds to the JSON.
    if run:
        proved["exercises"] = [] if paths else _prove_exercises(backends, problems, quiet=as_json)

    banks, questions = len(library.banks), len(library.cards)
    if as_json:
        listed = [
            {"file": str(p.path), "line": p.line, "cause": p.cause, "remedy": p.remedy}
            for p in problems
        ]
        say_json({"banks": banks, "questions": questions, "problems": listed} | proved)
    else:
        for problem in problems:
            say(problem)
        found = counted(len(problems), "problem")
        say(f"{found}. Loaded {counted(banks, 'bank')} with {counted(questions, 'question')}.")
    raise SystemExit(1 if problems else 0)


def _backends(choice: Any) -> list["Backend"]:
    from quizapp.lab.job import tensorflow_is_installed
    from quizapp.lab.worker import not_installed

    if choice != "reference" and not tensorflow_is_installed():
        raise Failure(not_installed())
    return ["reference", "tensorflow"] if choice == "both" else [choice]


def _prove_exercises(
    backends: list["Backend"], problems: list["Problem"], quiet: bool
) -> list[dict[str, Any]]:
    """A row for each exercise and back end. What is wrong is added to `problems`."""
    from quizapp.bank.exercise import EXERCISES
    from quizapp.bank.exercise_rules import lint_exercises
    from quizapp.lab.proving import prove_all

    exercises, found = lint_exercises(EXERCISES)
    problems += found
    width = max((len(exercise.id) for exercise in exercises), default=0)
    rows = []
    for proof in prove_all(exercises, backends):
        problems += proof.problems
        row = {
            "id": proof.exercise.id,
            "backend": proof.backend,
            "starter": proof.starter.outcome,
            "solution": proof.solution.outcome,
            "proved": not proof.problems,
        }
        rows.append(row)
        if not quiet:
            outcomes = f"starter {proof.starter.outcome}, solution {proof.solution.outcome}"
            mark = "proved" if row["proved"] else "FAILED"
            say(f"{mark}  {proof.exercise.id:{width}}  [{proof.backend}] {outcomes}")
    return rows
