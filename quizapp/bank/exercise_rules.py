"""What can be found wrong with a folder of exercises without running any of it."""

import re
from collections.abc import Iterator
from pathlib import Path

from quizapp.bank.demo import built_in_paths, load_demo
from quizapp.bank.exercise import (
    CHECKS,
    MANIFEST,
    SOLUTION,
    STARTER,
    Exercise,
    exercise_folders,
    load_exercise,
    read_manifest,
    read_task,
)
from quizapp.bank.problems import ContentError, Problem, Report, quoted, suggest

FILES = (MANIFEST, STARTER, SOLUTION, CHECKS)
COLUMNS = 72  # What the editor shows of a line, in a terminal of 80.


def lint_exercises(root: Path) -> tuple[list[Exercise], list[Problem]]:
    """The exercises that load, in teaching order, and every problem."""
    folders = exercise_folders(root)
    problems = list(_strays(root, [folder.name for folder in folders]))
    exercises = []
    for folder in folders:
        problems += _strays(folder, list(FILES))
        if not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", folder.name):
            remedy = "Name the folder with small letters, digits and hyphens."
            problems.append(Problem(folder, 1, f"{quoted(folder.name)} cannot be an id", remedy))
        for name in FILES:
            try:
                problems += (_in_manifest if name == MANIFEST else _in_code)(folder / name)
            except ContentError as error:
                problems += error.problems
        try:
            exercises.append(load_exercise(folder))
        except ContentError as error:
            problems += error.problems
    exercises.sort(key=lambda exercise: exercise.order)
    return exercises, sorted({*problems, *_clashes(exercises)})


def _strays(folder: Path, expected: list[str]) -> Iterator[Problem]:
    for path in folder.glob("[!.]*"):
        if path.name not in (*expected, "__pycache__"):
            remedy = f"Remove it. An exercise is a folder with {', '.join(FILES)}."
            yield Problem(path, 1, "This is no part of an exercise", remedy)


def _in_manifest(path: Path) -> set[Problem]:
    report = Report(path)
    manifest, line = read_manifest(report)
    # Loading lets this pass: a dead link is no reason to keep the exercise from a learner.
    if manifest.demo and manifest.demo not in (demos := list(built_in_paths())):
        report.add(line, f"There is no demo {quoted(manifest.demo)}", suggest(manifest.demo, demos))
    return report.problems


def _in_code(path: Path) -> Iterator[Problem]:
    file = load_demo(path)
    for number, line in enumerate(file.code.split("\n"), 1):
        if len(line) > COLUMNS:
            yield Problem(path, number, f"The line is over {COLUMNS} columns", "Break it.")
    if path.name == STARTER:
        read_task(path, file.code)
    elif file.syntax_error:
        yield Problem(path, 1, "This is not Python", f"Mend it: {file.syntax_error}.")


def _clashes(exercises: list[Exercise]) -> Iterator[Problem]:
    first: dict[tuple[str, str], Exercise] = {}
    for exercise in exercises:
        for key in ("id", "title", "order"):
            value = str(getattr(exercise, key)).lower()
            if (other := first.setdefault((key, value), exercise)) is not exercise:
                cause = f"The {key} {quoted(value)} is already used by {other.id}"
                yield Problem(exercise.folder, 1, cause, f"Give this exercise another {key}.")
