"""One question in Aiken, Markdown or numbered text: a stem, options, then labelled lines."""

import re

from quizapp.bank.fields import LONGEST_TEXT
from quizapp.exchange.reading.draft import Draft, Findings, Option, Skip
from quizapp.exchange.reading.lines import Line, hanging, joined
from quizapp.exchange.reading.options import (
    FEEDBACK,
    VERDICT_LINE,
    find_options,
    is_option,
    read_options,
    read_weak_marks,
    without_verdict,
)
from quizapp.exchange.reading.vocabulary import MATCHING, tags_in

_LABELS = {
    "key": r"(?:the\s)?(?:correct|right)\s(?:answers?|options?|choices?)(?:\(s\))?(?:\s(?:is|are))?"
    r"|answers?(?:\(s\))?|ans|correct|solution|resposta|respuesta|r[ée]ponse|antwort",
    "explanation": r"(?:overall\s|general\s)?(?:explanation|feedback)|rationale|reason",
    "tags": "tags?|category|topic",
    "difficulty": "difficulty",
}
_NAMED = "|".join(f"(?P<{name}>{words})" for name, words in _LABELS.items())
_DRESS = r"(?:[>#✓✔✅]++\s*+)?[*_]{0,2}"
FIELD = re.compile(
    rf"{_DRESS}(?:{_NAMED})(?:[*_]{{0,2}}\s*+[:：](?:\*\*(?=\s|$))?|\s[-–]\s|(?<=\sis)\s|(?<=ans)\.)"
    rf"|{_DRESS}(?P<bare_explanation>(?:overall\s)?explanation)[*_]{{0,2}}$"
    r"|(?P<aiken_explanation>gfeed\.)|(?:[-*+]\s++)?(?P<typed_key>R:=)",
    re.I,
)
_QUESTION = r"(?:question|pregunta|pergunta|quest[aã]o|frage|domanda|q)\.?\s?#?"
HEADER = re.compile(
    rf"(?:#{{1,6}}\s++)?(?P<bold>\*\*)?{_QUESTION}(?P<number>\d{{1,5}})(?:\s?(?:of|/)\s?\d++)?"
    r"(?:\*\*)?(?:\s*+[.:)–-](?:\*\*)?\s*+|$)",
    re.I,
)
NUMBER = re.compile(
    r"(?:#{1,6}\s++)?(?P<bold>\*\*)?\(?(?P<number>\d{1,5})(?:[.)](?:\*\*)?(?:\s++|$)|\)|\.(?=[A-Z]))"
)
_MATCH = re.compile(r"match\s*+:", re.I)
_FURNITURE = re.compile(
    r"(?:([-*_=])(?: ?\1){2,}+|(?:</?details>\s*+|<summary>.{0,80}</summary>)++|<!--.*-->"
    r"|(?:show|view|hide|reveal) answer|(?:options|choices):)$",
    re.I,
)
_QUOTE = re.compile(r">(?!>) ?")


def field_of(line: Line) -> str | None:
    found = line.match(FIELD)
    return found.lastgroup.rpartition("_")[2] if found and found.lastgroup else None


def is_furniture(line: Line) -> bool:
    return bool(line.match(_FURNITURE))


def read_preamble(findings: Findings, lines: list[Line]) -> None:
    """What stands above the first question is the bank's title and description."""
    lines = [line for line in lines if not is_furniture(line)]
    title, _, rest = joined(lines).partition("\n")
    if len(title) > 100 or findings.title:
        title, rest = findings.title, joined(lines)
    findings.title, findings.description = title.strip("#* "), rest.strip()
    if rest.strip():
        first = next(line.number for line in lines if line.text)
        findings.note(first, "The text above the first question is kept as the description.")


def fill(draft: Draft, lines: list[Line]) -> None:
    if sum(len(line.text) for line in lines) > LONGEST_TEXT:
        raise Skip(f"The question is longer than the limit of {LONGEST_TEXT:,} characters.")
    if any(line.match(_MATCH) for line in lines):
        raise Skip(MATCHING)
    lines = _without_number([line for line in lines if not is_furniture(line)])
    end = _end_of_options(lines)
    body, loose = lines[:end], []
    starts = [] if draft.kind in ("short", "open") else find_options(body)
    if starts:
        loose = read_options(draft, body, starts)
        body = body[: starts[0][0]]
        if sum(map(is_option, body)) > 1:
            draft.notes.append(
                "Of two lists of options, the first is kept as part of the question."
            )
    _read_fields(draft, loose, lines[end:])
    if not starts and draft.kind is None:
        body = _read_bare_options(draft, body)
    draft.prompt = hanging(body[0].text, body[1:]) if body else ""
    if not draft.key and draft.kind != "order":
        read_weak_marks(draft)


def _without_number(lines: list[Line]) -> list[Line]:
    """The first line is always the stem's, if only as a blank."""
    if not lines or lines[0].is_code or is_option(lines[0]):
        return [Line(0, ""), *lines]
    first, *rest = lines
    text = re.sub(r"^#{1,6}\s+", "", first.text.strip())
    if found := HEADER.match(text) or NUMBER.match(text):
        text = text[found.end() :]
        if found["bold"] and found[0].count("**") == 1:
            text = text.replace("**", "", 1)
    if re.fullmatch("correct|incorrect|skipped", text, re.I):  # How the one who pasted it did.
        text = ""
    if not text and len(rest := _from_first_text(rest)) > 1 and not is_option(rest[0]):
        return [Line(first.number, ""), *rest] if rest[0].is_code else rest
    return [Line(first.number, text), *rest]


def _from_first_text(lines: list[Line]) -> list[Line]:
    return lines[next((at for at, line in enumerate(lines) if line.text), len(lines)) :]


def _end_of_options(lines: list[Line]) -> int:
    """`Feedback:` between two options is the first one's. So is the last, if the others have it."""
    keys = (at for at, line in enumerate(lines) if at and field_of(line) == "key")
    end = next(keys, len(lines))
    options = [at for at in range(end) if is_option(lines[at])]
    fields = [at for at in range(1, end) if field_of(lines[at])]
    if not fields:
        return end
    own = [at for at in fields if lines[at].match(FEEDBACK)]
    if not options or not own or own[0] > options[-1] or own[0] != fields[0]:
        return fields[0]
    return next((at for at in fields if at > options[-1] + (at in own[-2:])), end)


def _read_fields(draft: Draft, loose: list[Line], lines: list[Line]) -> None:
    """Text with no label explains, whatever it follows."""
    paragraphs: list[tuple[str, list[Line]]] = [("", loose)]
    awaits_key = False
    for line in lines:
        name, found = field_of(line), line.match(FIELD)
        value = found.string[found.end() :].strip() if found else line.text.strip()
        if awaits_key and not name and not line.is_code:
            draft.key, awaits_key = value, not value
        elif not name or (name == "key" and draft.key and value == draft.key):
            paragraphs[-1][1].append(line)
        elif name == "explanation" or (name == "key" and draft.key and _is_solution(line)):
            paragraphs.append((value, []))
            awaits_key = False
        elif name == "tags":
            draft.tags += tags_in(value)
        elif name == "difficulty":
            draft.difficulty = value
        elif found and found["typed_key"]:
            draft.kind = "short"
            draft.answers.append(value)
        elif draft.key:
            raise Skip(f"There is a second answer on line {line.number}. Are these two questions?")
        else:
            is_bold = bool(found and found[0].count("**") == 1)
            draft.key, awaits_key = value.replace("**", "", is_bold), not value
    texts = [hanging(first, map(_unquoted, rest)) for first, rest in paragraphs]
    draft.explanation = "\n\n".join(filter(None, texts))


def _is_solution(line: Line) -> bool:
    return "solution" in line.text[:20].lower()


def _unquoted(line: Line) -> Line:
    found = line.match(_QUOTE)
    return Line(line.number, found.string[found.end() :]) if found else line


def _read_bare_options(draft: Draft, body: list[Line]) -> list[Line]:
    """A web page's list often loses its bullets when it is copied. Returns the stem."""
    ends = [at for at, line in enumerate(body) if line.is_code or line.text.endswith("?")]
    ends = ends or [at for at, line in enumerate(body) if line.text.endswith(":")]
    end = max(ends, default=0) + 1
    options: list[Option] = []
    for line in body[end:]:
        if options and line.match(VERDICT_LINE):
            options[-1].text += f"\n{line.text.strip()}"
        elif line.text:
            options.append(Option(line.text.strip()))
    options = [without_verdict(option) for option in options]
    is_named = draft.key.casefold() in (option.text.casefold() for option in options)
    is_marked = any(each.correct or each.text.endswith("*") for each in options)
    if len(options) < 2 or not (is_named or is_marked or re.fullmatch("[A-Za-z]", draft.key)):
        return body
    draft.options = options
    draft.notes.append("The options have no labels, so each line below the question is one.")
    return body[:end]
