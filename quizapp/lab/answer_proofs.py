"""Proving a question's key by running it, wrong choices included."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from quizapp.bank.model import Card, Choice
from quizapp.bank.problems import quoted
from quizapp.lab.events import EventReader
from quizapp.lab.job import Backend, Job, Program
from quizapp.lab.result import Limits
from quizapp.lab.worker import Worker


@dataclass(frozen=True)
class AnswerProof:
    card: Card
    backend: Backend
    outcome: Literal["proved", "failed", "refused"]  # The reference refuses what it lacks.
    why: str = ""


class _Reply(EventReader):
    event: dict[str, Any] = {}

    def _apply(self, event: dict[str, Any]) -> None:
        self.event = event


def prove_answer(card: Card, backend: Backend, worker: Worker) -> AnswerProof:
    for part, code, checked in _parts(card):
        options = {"checks": [choice.check for choice in checked]}
        program = Program(code, f"<{card.question.id}: {part}>", backend, "prove", options)
        reply, result = _Reply(), Job(program, Limits(), worker=worker).run()
        reply.feed(result.stdout)
        if reply.event.get("event") == "refused":
            return AnswerProof(card, backend, "refused", reply.event["why"])
        if not reply.event:
            error = result.stderr.strip().rpartition("\n")[2] if result.exit_code == 1 else ""
            why = f"`{part}` did not reach its end: {error or result.summary}"
            return AnswerProof(card, backend, "failed", why)
        if why := _contradiction(card, part, checked, reply.event):
            return AnswerProof(card, backend, "failed", why)
    return AnswerProof(card, backend, "proved")


def _parts(card: Card) -> Iterator[tuple[str, str, list[Choice]]]:
    """Each key that holds code to run, that code, and the choices to check after it."""
    question = card.question
    if question.kind == "output":
        yield "code", question.code, []
    if checked := [choice for choice in question.choices if choice.check]:
        yield "setup", question.setup, checked
    if question.proof:
        yield "proof", question.proof, []


def _contradiction(card: Card, part: str, checked: list[Choice], ran: dict[str, Any]) -> str:
    printed = ran["printed"].strip()
    if part == "code" and any(
        (c.text.strip() == printed) != c.correct for c in card.question.choices
    ):
        return f"`code` prints {quoted(printed)}, which is not the right choice alone"
    for choice, truth in zip(checked, ran["truths"], strict=True):
        if truth != choice.correct:
            return f"the check of the choice {quoted(choice.text)} is {str(truth).lower()}"
    return ""
