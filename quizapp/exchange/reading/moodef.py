"""The table of the R package moodef, where the shape of a row gives the question's type."""

import re

from quizapp.exchange.reading.draft import Draft, Option, Skip
from quizapp.exchange.reading.gift_answers import exact_number
from quizapp.exchange.reading.vocabulary import GAPS, MATCHING, squashed

PAIR = "<|>"
_NUMBER = re.compile(r"-?\d++(?:[.,]\d++)?")


def is_its_header(names: list[str]) -> bool:
    return {"type", "question", "imagealt", "answer", "a1"} <= {squashed(name) for name in names}


def fill(draft: Draft, layout: str, others: list[str]) -> None:
    """`answer` holds the right answer, and the columns after it the rest."""
    cells = [draft.key, *others]
    pairs = [[part.strip() for part in cell.partition(PAIR)] for cell in cells]
    if "[[1]]" in draft.prompt:
        raise Skip(GAPS)
    if not draft.key:
        draft.kind = "open"
    elif layout and others:
        draft.kind, draft.options, draft.key = "order", [Option(cell) for cell in cells], ""
    elif all(_NUMBER.fullmatch(value) for value, _, _ in pairs):
        draft.kind, draft.key = "short", ""
        draft.answers = [exact_number(draft, value, tolerance) for value, _, tolerance in pairs]
        if others:
            draft.notes.append("In this layout, each of a row's numbers is an accepted answer.")
    elif PAIR in draft.key:
        raise Skip(MATCHING)
    elif others:
        draft.options, draft.key = [Option(draft.key, True), *map(Option, others)], ""
