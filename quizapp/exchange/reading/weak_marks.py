"""Bold and stars, which may mark the right option or be part of its text, as in `*args`."""

from collections import Counter
from collections.abc import Callable

from quizapp.exchange.reading.draft import Draft, Findings, Option

_BOLD = "in bold"
_UNMARKED: dict[str, Callable[[str], str]] = {
    _BOLD: lambda text: text[2:-2] if _is_bold(text) else text,
    "with a * after it": lambda text: text.removesuffix("*").strip(),
    "with a * before it": lambda text: text.removeprefix("*").strip(),
}


def read_weak_marks(findings: Findings) -> None:
    """They count only where nothing else does, and a star only if it is the file's habit."""
    drafts, findings.drafts = findings.drafts, []
    marks = list(map(_mark_in, drafts))
    uses, questions = Counter(marks), sum(bool(draft.options) for draft in drafts)
    for draft, mark in zip(drafts, marks, strict=True):
        if mark and mark != _BOLD and (uses[mark] < 2 or 2 * uses[mark] <= questions):
            cause = "No answer is given, and the * on an option may be part of its text"
            findings.skip(draft.line, f"{cause}. Give the answer, or write (correct) after it.")
            continue
        if mark:
            for option in _marked(draft, mark):
                option.text, option.correct = _UNMARKED[mark](option.text), True
            draft.notes.append(f"An option {mark} is taken to be right.")
        findings.drafts.append(draft)


def remove_telling_bold(draft: Draft) -> None:
    """Bold on right options alone would give the answer away."""
    bold = _marked(draft, _BOLD)
    if draft.style != "exact" and all(option.correct for option in bold):
        for option in bold:
            option.text = _UNMARKED[_BOLD](option.text)


def _is_bold(text: str) -> bool:
    return text[:2] == text[-2:] == "**" and "**" not in text[2:-2]


def _mark_in(draft: Draft) -> str | None:
    if draft.key or draft.kind == "order" or any(option.correct for option in draft.options):
        return None
    count = len(draft.options)
    return next((mark for mark in _UNMARKED if 0 < len(_marked(draft, mark)) < count), None)


def _marked(draft: Draft, mark: str) -> list[Option]:
    return [each for each in draft.options if _UNMARKED[mark](each.text) not in ("", each.text)]
