"""Aiken: a stem, lettered options and `ANSWER: B`. Its extended dialect names a type above."""

import re
from collections.abc import Iterator

from quizapp.exchange.reading.block import NUMBER, OPTIONS_HEADING, fill, is_furniture
from quizapp.exchange.reading.draft import Findings, Settings
from quizapp.exchange.reading.labels import field_of
from quizapp.exchange.reading.lines import Line, lines_of
from quizapp.exchange.reading.options import LETTERED, is_option
from quizapp.exchange.reading.vocabulary import set_kind

TYPE = re.compile(
    "(?:category|multichoice|truefalse|shortanswer|numerical|essay|description|cloze|order"
    "|matching)$",
    re.I,
)
_FIRST_OPTION = re.compile(r"\(?a[.)]\s", re.I)


def read(text: str, settings: Settings) -> Findings:
    findings = Findings()
    categories: list[str] = []
    for position, block in enumerate(_blocks(lines_of(text))):
        if position == 0 and _has_title(block):
            findings.title = block[0].text.strip("# ")
            findings.note(block[0].number, "This line is taken for the title.")
            block = block[next(at for at, line in enumerate(block) if at and line.text) :]
        kind = block[0].text.strip().lower() if block[0].match(TYPE) else ""
        if kind == "category":
            categories = [line.text.strip() for line in block[1:] if line.text]
            continue
        with findings.drafting(block[0].number) as draft:
            set_kind(draft, kind)
            draft.tags = list(categories)
            fill(draft, block[bool(kind) :])
            if draft.kind == "short" and "," in draft.key:
                draft.answers, draft.key = [each.strip() for each in draft.key.split(",")], ""
                draft.notes.append("The commas are taken to part several accepted answers.")
    return findings


def _has_title(block: list[Line]) -> bool:
    below = [line for line in block[1:] if line.text]
    if not below or not block[1].is_blank or is_option(below[0]) or below[0].is_code:
        return False
    return not (block[0].match(TYPE) or block[0].text[-1] in ".?:" or field_of(below[0]))


def _blocks(lines: list[Line]) -> Iterator[list[Line]]:
    lines = [line for line in lines if not is_furniture(line)]
    block: list[Line] = []
    seen: set[str] = set()
    for at, line in enumerate(lines):
        if block and not line.is_blank and _starts_anew(lines, at, block[0], seen):
            yield block
            block, seen = [], set()
        if block and ("letters" in seen or not line.match(OPTIONS_HEADING)):
            seen.add(field_of(line) or ("letters" if line.match(LETTERED) else ""))
        if block or not line.is_blank:
            block.append(line)
    if block:
        yield block


def _starts_anew(lines: list[Line], at: int, first: Line, seen: set[str]) -> bool:
    """A question that lacks its answer still ends, and does not take the next one with it."""
    line, after_blank = lines[at], lines[at - 1].is_blank
    if line.match(TYPE) and (after_blank or "key" in seen):
        return True
    if field_of(line) or (line.match(LETTERED) and "key" not in seen):
        return False
    heads_options = any(each.match(_FIRST_OPTION) for each in lines[at + 1 : at + 2])
    if "key" in seen:
        runs_on = "explanation" in seen and not heads_options and not line.match(NUMBER)
        return not runs_on or (after_blank and not line.is_code)
    if "letters" in seen:
        return heads_options or (after_blank and not line.is_code)
    ends_at_blank = first.match(TYPE) and first.text.strip().lower() != "multichoice"
    return bool(ends_at_blank and after_blank and not line.is_code)
