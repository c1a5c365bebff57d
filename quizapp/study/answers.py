"""A response to a question, and whether it is right."""

from dataclasses import dataclass
from datetime import datetime
from itertools import product
from typing import Literal

from quizapp.bank.model import Card, Question
from quizapp.study.spelling import buries_a_number, says_the_same, without_unit

# The rubric of an open question that has only a model answer.
WHOLE_ANSWER = "My answer says what the model answer says."

Confidence = Literal["", "sure", "guess"]  # These names are stored.


@dataclass(frozen=True)
class Response:
    picked: tuple[int, ...] = ()  # Positions in the bank file, in the order of picking.
    typed: str = ""
    confidence: Confidence = ""


@dataclass(frozen=True)
class Answer:
    card: Card
    response: Response
    correct: bool
    given_at: datetime
    seconds: float

    @property
    def picked_texts(self) -> list[str]:
        texts = options_of(self.card.question)
        return [texts[position] for position in self.response.picked]


def options_of(question: Question) -> list[str]:
    """What there is to pick from, in the order of the bank file."""
    if question.kind == "open":
        return list(question.rubric or [WHOLE_ANSWER])
    return [choice.text for choice in question.choices]


def is_complete(question: Question, response: Response) -> bool:
    match question.kind:
        case "open":
            return True
        case "short":
            return bool(response.typed.strip()) and not needs_a_bare_number(question, response)
        case "order":
            return len(response.picked) == len(question.choices)
    return bool(response.picked)


def needs_a_bare_number(question: Question, response: Response) -> bool:
    if question.kind != "short" or is_correct(question, response):
        return False
    return buries_a_number(without_unit(response.typed, question.prompt), question.answers[0])


def is_correct(question: Question, response: Response) -> bool:
    match question.kind:
        case "open":  # Marked by the learner, who needs over half of the rubric.
            return 2 * len(response.picked) > len(options_of(question))
        case "short":
            spellings = {response.typed, without_unit(response.typed, question.prompt)}
            return any(says_the_same(*pair) for pair in product(spellings, question.answers))
        case "order":
            return list(response.picked) == list(range(len(question.choices)))
    right = {position for position, choice in enumerate(question.choices) if choice.correct}
    return set(response.picked) == right
