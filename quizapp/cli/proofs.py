"""What `quizapp check --run` runs. Whatever is found wrong is added to `problems`."""

from collections import Counter
from itertools import product
from typing import Any

from quizapp.bank import exercise
from quizapp.bank.exercise_rules import lint_exercises
from quizapp.bank.model import Card
from quizapp.bank.problems import Problem
from quizapp.cli.output import Failure, say
from quizapp.lab.answer_proofs import prove_answer
from quizapp.lab.job import Backend
from quizapp.lab.proving import prove_all
from quizapp.lab.worker import Worker

Rows = list[dict[str, Any]]


def run_proofs(
    cards: list[Card], choice: Any, problems: list[Problem], with_exercises: bool, quiet: bool
) -> dict[str, Rows]:
    """Returns what the JSON gains."""
    backends: list[Backend] = ["reference", "tensorflow"] if choice == "both" else [choice]
    with Worker() as worker:
        if "tensorflow" in backends and (failure := worker.load()):
            raise Failure(failure.stderr)
        return {
            "proofs": _answers(cards, backends, worker, problems, quiet),
            "exercises": _exercises(backends, worker, problems, quiet) if with_exercises else [],
        }


def _answers(
    cards: list[Card], backends: list[Backend], worker: Worker, problems: list[Problem], quiet: bool
) -> Rows:
    rows = []
    for backend, card in product(backends, [card for card in cards if card.question.has_proof]):
        bank, question, proof = card.bank, card.question, prove_answer(card, backend, worker)
        row = {"bank": bank.id, "id": question.id, "backend": backend}
        rows.append(row | {"outcome": proof.outcome, "why": proof.why})
        if proof.outcome == "failed":
            cause = f"On {backend}, {proof.why.rstrip('.')}"
            problems.append(Problem(bank.path, question.line, cause, "Mend the key or its proof."))
        elif proof.outcome == "refused" and not quiet:
            say(f"not run  {bank.id}/{question.id}  [{backend}] {proof.why}")
    for backend in backends * (not quiet):
        counts = Counter(row["outcome"] for row in rows if row["backend"] == backend)
        say(
            f"Answers on {backend}: {counts['proved']} proved, {counts['failed']} failed, "
            f"{counts['refused']} not run, {len(cards) - counts.total()} with no proof."
        )
    return rows


def _exercises(
    backends: list[Backend], worker: Worker, problems: list[Problem], quiet: bool
) -> Rows:
    exercises, found = lint_exercises(exercise.EXERCISES)
    problems += found
    width = max((len(each.id) for each in exercises), default=0)
    rows = []
    for proof in prove_all(exercises, backends, worker):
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
