"""What makes a well-typed bank usable: ids that are unique, and questions with an answer."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath, PureWindowsPath

from quizapp.bank.fields import Reader
from quizapp.bank.model import Bank, Question
from quizapp.bank.problems import quoted

ID = r"\w[\w.-]{0,99}"
MOST_CHOICES = 26
MOST_STEPS = 6  # A proof tries every arrangement of them.

# The key that holds the answer, for each kind.
ANSWER_KEY = {
    "single": "choices",
    "multiple": "choices",
    "output": "choices",
    "order": "choices",
    "short": "answers",
    "open": "rubric",
}

Finding = tuple[int, str, str]


def check_bank(bank: Bank, reader: Reader) -> Iterator[Finding]:
    yield from check_id(bank.id, reader.line(bank, "id"))
    if bank.questions == ():
        yield reader.line(bank, "questions"), "The bank has no questions", "Add at least one."
    first_use: dict[str, int] = {}
    for question in bank.questions:
        line = reader.line(question, "id")
        if question.id and question.id in first_use:
            cause = f"The id {quoted(question.id)} is already used on line {first_use[question.id]}"
            yield line, cause, "Give each question its own id."
        first_use.setdefault(question.id, line)
        yield from check_id(question.id, line)
        yield from _check_demo_link(question, reader)
        if not reader.failed(question, "kind"):
            yield from _check_answer(question, reader)
            yield from _check_proof(question, reader)


def check_id(id: str, line: int) -> Iterator[Finding]:
    if id and not re.fullmatch(ID, id):
        remedy = "Use up to 100 letters, digits, `-`, `_` and `.`, with no spaces."
        yield line, f"{quoted(id)} cannot be an id", remedy


def _check_demo_link(question: Question, reader: Reader) -> Iterator[Finding]:
    paths = PurePosixPath(question.demo), PureWindowsPath(question.demo)
    if "\0" in question.demo or any(path.anchor or ".." in path.parts for path in paths):
        cause = f"The demo {quoted(question.demo)} is outside the bank's folder"
        yield reader.line(question, "demo"), cause, "Put the file beside the bank."


def _check_answer(question: Question, reader: Reader) -> Iterator[Finding]:
    kind, key = question.kind, ANSWER_KEY[question.kind]
    for other in set(ANSWER_KEY.values()) - {key}:
        if getattr(question, other):
            kinds = " or ".join(name for name, its in ANSWER_KEY.items() if its == other)
            cause = f"A question of kind {kind} does not use `{other}`"
            yield reader.line(question, other), cause, f"Remove it, or set `kind` to {kinds}."
    if kind == "output" and not question.code and not reader.failed(question, "code"):
        cause = "An output question has no `code`"
        yield reader.line(question), cause, "Add the program whose output is asked for."
    if reader.failed(question, key):
        return
    entries, line = getattr(question, key), reader.line(question, key)
    if not entries and not (kind == "open" and question.model_answer):
        yield line, f"This question has no `{key}`", f"A question of kind {kind} needs them."
    elif len(entries) > MOST_CHOICES and key != "answers":
        yield line, f"There are more than {MOST_CHOICES} entries in `{key}`", "Remove some."
    elif key == "choices":
        yield from _check_choices(question, reader, line)
    elif not all(entry.strip() for entry in entries):
        yield line, f"An entry of `{key}` is blank", "Fill it in or remove it."
    elif {-1, 1} <= {entry.count("(") - entry.count(")") for entry in entries}:
        cause = f"A comma splits an entry of `{key}` inside its parentheses"
        yield line, cause, 'Put that entry in quotes, as in ["(2, 3)"].'


def _check_choices(question: Question, reader: Reader, line: int) -> Iterator[Finding]:
    choices = question.choices
    if len(choices) < 2:
        yield line, "There is only one choice", "Add another."
    seen = set()
    for choice in choices:
        if choice.text and choice.text.strip() in seen:
            cause = f"The choice {quoted(choice.text)} appears twice"
            yield reader.line(choice), cause, "Reword or remove one."
        seen.add(choice.text.strip())

    right = sum(choice.correct for choice in choices)
    if question.kind == "order":
        if right:
            remedy = "Remove `correct`, and list the choices in the right order."
            yield line, "An order question marks a choice as correct", remedy
    elif not right and not any(reader.failed(choice, "correct") for choice in choices):
        yield line, "No choice is marked as correct", "Add `correct: true` to the right one."
    elif right > 1 and question.kind != "multiple":
        cause = f"{right} choices are marked as correct"
        yield line, cause, "Mark only one, or set `kind: multiple`."


def _check_proof(question: Question, reader: Reader) -> Iterator[Finding]:
    line, steps = reader.line(question, "check"), [choice.step for choice in question.choices]
    if question.check and question.kind not in ("short", "order"):
        cause = f"A question of kind {question.kind} has no `check` of its own"
        yield line, cause, "Put a `check` on each choice." if steps else "Remove it."
    elif question.check and question.kind == "order":
        if not all(steps) or len(set(steps)) < len(steps):
            cause = "`check` needs a different `step` on each choice"
            yield line, cause, "Give each an expression, whose value `check` finds in `steps`."
        elif len(steps) > MOST_STEPS:
            cause = f"`check` can try the arrangements of {MOST_STEPS} steps at most"
            yield line, cause, "Join some steps, or remove the proof."
    elif any(steps):
        cause = "`step` is used only by the `check` of an order question"
        yield line, cause, "Add that `check`, or remove each `step`."
