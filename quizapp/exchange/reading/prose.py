"""Text as people type it, to Markdown that shows the same: above all, code keeps its lines."""

import re
import textwrap
from html import unescape
from itertools import groupby, pairwise

from quizapp.exchange.reading.lines import Line, lines_of

_PRE = re.compile(r"<pre\b[^<>]*+>(?:\s*+<code\b[^<>]*+>)?|(?:</code>\s*+)?</pre>", re.I)
_CODE = re.compile(
    r"""(?:import|from)\ [\w.]++(?:$|\ import\ |\ as\ |,|;)
      | (?:def|class|for|while|if|elif|with|try|else|except)\b.*:$
      | (?:return|yield|\#include|>>>|\$)\ | @\w | [})\]] | (?:SELECT|FROM|WHERE)\ [^?]*+$
      | [\w.\[\]*]++(?:,\ ?[\w*]++)*+\ ?[-+*/]?=\ ?[^?]++$
      | [\w.]++\(.*[(),]$
      | .*(?:\{|[)\]\d];)$
    """,
    re.VERBOSE,
)
_LIST_ITEM = re.compile(r"(?:[-*+]|\d{1,9}[.)]) ")


def _longest_backticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def fenced(code: str, language: str = "") -> str:
    fence = "`" * max(3, _longest_backticks(code) + 1)
    return f"{fence}{language}\n{code}\n{fence}"


def code_span(code: str) -> str:
    ticks, pad = "`" * (_longest_backticks(code) + 1), " " * ("`" in code)
    return f"{ticks}{pad}{code}{pad}{ticks}"


def split_off_code(prompt: str) -> tuple[str, str]:
    """Python that ends a prompt is the question's `code`, which the lab can open."""
    rest, _, fence = prompt.rpartition("\n")
    if re.fullmatch("`{3,}", fence):
        for language in ("python", "py"):
            words, found, code = rest.rpartition(f"\n{fence}{language}\n")
            if found and words.strip() and fence not in code:
                return words.strip(), f"{code}\n"
    return prompt, ""


def from_typed(text: str) -> str:
    if "\n" not in text and "</pre>" not in text.lower():
        return text
    parts = _PRE.split(text)
    if len(parts) % 2 == 0:  # A tag with no partner is what the question is about.
        parts = [text]
    blocks = [_preformatted(part) if at % 2 else _prose(part) for at, part in enumerate(parts)]
    return "\n\n".join(filter(None, blocks))


def _preformatted(code: str) -> str:
    return fenced((code if "<" in code else unescape(code)).strip("\n"))


def _prose(text: str) -> str:
    lines = lines_of(text.strip("\n"))
    is_bare = [is_bare_code(line) for line in lines]
    last = None
    for at, line in enumerate(lines):  # Blank lines between two lines of code are part of it.
        if is_bare[at] and last is not None:
            is_bare[last:at] = [True] * (at - last)
        if not line.is_blank:
            last = at if is_bare[at] else None
    blocks = []
    for bare, run in groupby(zip(is_bare, lines, strict=True), key=lambda pair: pair[0]):
        own = [line for _, line in run]
        code = textwrap.dedent("\n".join(line.text for line in own))
        blocks.append(fenced(code) if bare else _with_breaks(own))
    return "\n\n".join(filter(None, blocks))


def is_bare_code(line: Line) -> bool:
    if line.is_code or not line.text or line.match(_LIST_ITEM):
        return False
    return line.indent >= 2 or bool(len(line.text) < 300 and line.match(_CODE))


def _with_breaks(lines: list[Line]) -> str:
    """Markdown joins lines. A sentence that runs on may be joined; any other break is kept."""
    texts = [line.text for line in lines]
    for at, (line, following) in enumerate(pairwise(lines)):
        runs_on = following.text[:1].islower() and len(line.text) > 40
        is_block = line.is_code or following.is_code or following.match(_LIST_ITEM)
        if line.text and following.text and not (runs_on or is_block):
            texts[at] += "\n"
    return "\n".join(texts).strip("\n")
