"""Options with no labels. A web page's list often loses its bullets when it is copied."""

import re

from quizapp.exchange.reading.draft import Draft, Option
from quizapp.exchange.reading.lines import Line
from quizapp.exchange.reading.options import VERDICT_LINE, without_verdict
from quizapp.exchange.reading.prose import is_bare_code
from quizapp.exchange.reading.vocabulary import loosely

_MARKS_NEXT = re.compile(r"(?:correct|your) (?:answer|selection)(?: is (?:in)?correct)?$", re.I)


def read_bare_options(draft: Draft, body: list[Line]) -> list[Line]:
    """They count only if the key or a mark points at one. Returns the stem."""
    ends = [at for at, line in enumerate(body) if line.is_code or line.text.endswith("?")]
    ends = ends or [at for at, line in enumerate(body) if line.text.endswith(":")]
    end = max(ends, default=0) + 1
    options: list[Option] = []
    next_is_right = False
    for line in body[end:]:
        if line.match(_MARKS_NEXT):
            next_is_right = "incorrect" not in line.text and "correct" in line.text.lower()
        elif options and line.match(VERDICT_LINE):
            options[-1].text += f"\n{line.text.strip()}"
        elif line.text:
            options.append(Option(line.text.strip(), next_is_right))
            next_is_right = False
    options = [without_verdict(option) for option in options]
    if len(options) < 2:
        return body
    key = loosely(draft.key)
    is_named = any(
        re.search(rf"(?<!\S){re.escape(loosely(o.text))}(?![^\s,;])", key) for o in options[:26]
    )
    is_marked = any(each.correct or "*" in (each.text[:1], each.text[-1:]) for each in options)
    is_place = re.fullmatch("[a-z1-9]", key) and not any(map(is_bare_code, body[end:]))
    if is_named or is_place or (is_marked and not key):
        draft.options = options
        draft.notes.append("The options have no labels, so each line below the question is one.")
        return body[:end]
    if not any(map(is_bare_code, body[end:])):
        draft.notes.append(
            "The answer is none of the lines below the question, so they stay in it."
        )
    return body
