"""Ways to find the right answer without knowing it. Position is none: choices are shuffled."""

import re
from collections.abc import Iterator

from quizapp.bank.lint.prose import Finding
from quizapp.bank.model import Bank, Question
from quizapp.bank.problems import quoted

MOST_LONGEST = 0.35
FEWEST_TO_JUDGE = 5

_CATCH_ALL = re.compile(r"\b(all|none|both|neither) of (the )?(above|these)\W*$", re.IGNORECASE)
_HEDGE = re.compile(r"\b(usually|often|generally|typically|sometimes|might|depends)\b", re.I)
_ABSOLUTE = re.compile(r"\b(always|never|impossible|guaranteed|completely)\b", re.IGNORECASE)


def longest_too_often(bank: Bank) -> Iterator[Finding]:
    singles = [_right_and_wrong(each) for each in bank.questions if each.kind == "single"]
    longest = sum(len(right) > max(map(len, wrong)) for right, wrong in singles)
    if len(singles) >= FEWEST_TO_JUDGE and longest > MOST_LONGEST * len(singles):
        share = f"{longest} of {len(singles)} single-choice questions"
        remedy = f"Keep that to {MOST_LONGEST:.0%} at most."
        yield f"Give-away: the longest choice is right in {share}", remedy


def give_aways(question: Question) -> Iterator[Finding]:
    for cause, remedy in _tells(question):
        yield f"Give-away: {cause}", remedy


def _tells(question: Question) -> Iterator[Finding]:
    if question.kind == "short" and _names(question.prompt, question.answers[0]):
        yield "the prompt holds the answer", "Reword the prompt."
    if question.kind not in ("single", "multiple"):
        return
    for choice in question.choices:
        if _CATCH_ALL.search(choice.text):
            yield f"{quoted(choice.text)} is a catch-all", "Offer a belief that people hold."
    if question.kind == "single":
        yield from _odd_one_out(question.prompt, *_right_and_wrong(question))


def _odd_one_out(prompt: str, right: str, wrong: list[str]) -> Iterator[Finding]:
    rival = max(map(len, wrong))
    if len(right) > max(1.4 * rival, rival + 12):
        yield "the right choice is much longer than the others", "Even out their lengths."
    if _names(prompt, right) and not any(_names(prompt, text) for text in wrong):
        yield "the prompt names the right choice and no other", "Reword the prompt."
    if len(wrong) < 2:
        return
    if _HEDGE.search(right) and not any(map(_HEDGE.search, wrong)):
        yield "only the right choice hedges", "Make them all equally sure."
    if all(map(_ABSOLUTE.search, wrong)) and not _ABSOLUTE.search(right):
        yield "only the wrong choices are absolute", "Make them all equally sure."
    if all(("`" in text) != ("`" in right) for text in wrong):
        yield "only the right choice has code in it, or only it has none", "Give them one form."


def _right_and_wrong(question: Question) -> tuple[str, list[str]]:
    (right,) = (choice.text.strip() for choice in question.choices if choice.correct)
    return right, [choice.text.strip() for choice in question.choices if not choice.correct]


def _names(prompt: str, answer: str) -> bool:
    """Numbers and very short words turn up in a prompt by chance."""
    name = answer.replace("`", "").strip().removesuffix("()").casefold()
    is_whole = re.search(rf"(?<!\w){re.escape(name)}(?!\w)", prompt.replace("`", "").casefold())
    return bool(is_whole) and sum(map(str.isalpha, name)) >= 4
