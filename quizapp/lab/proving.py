"""Proving exercises: every starter must fail its checks, and every solution pass them."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import product

from quizapp.bank.exercise import SOLUTION, STARTER, Exercise
from quizapp.bank.problems import Problem
from quizapp.lab.grading import Verdict, grade, grading_program
from quizapp.lab.job import Backend
from quizapp.lab.worker import Worker

MOST_AT_ONCE = 4  # Each may hold a TensorFlow.


@dataclass(frozen=True)
class Proof:
    exercise: Exercise
    backend: Backend
    starter: Verdict
    solution: Verdict

    @property
    def problems(self) -> list[Problem]:
        """A starter that hangs, or that cannot be graded, has not been shown to fail."""
        failure = "too-slow" if self.exercise.kind == "speed" else "wrong"
        return [
            Problem(
                self.exercise.folder / file,
                1,
                f"On {self.backend}, the outcome is {verdict.outcome!r} and should be {wanted!r}",
                verdict.message,
            )
            for file, verdict, wanted in [
                (STARTER, self.starter, failure),
                (SOLUTION, self.solution, "passed"),
            ]
            if verdict.outcome != wanted
        ]


def prove(exercise: Exercise, backend: Backend, worker: Worker) -> Proof:
    starter, solution = (
        grade(grading_program(exercise, code, f"{exercise.id}.py", backend), worker=worker)[1]
        for code in (exercise.starter, exercise.solution)
    )
    return Proof(exercise, backend, starter, solution)


def prove_all(
    exercises: Iterable[Exercise], backends: Iterable[Backend], worker: Worker
) -> Iterator[Proof]:
    """In order, as they finish."""
    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE)) as pool:
        yield from pool.map(
            lambda pair: prove(pair[0], pair[1], worker), product(exercises, backends)
        )
