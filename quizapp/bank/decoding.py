"""Bytes to text, for banks, lessons and the files that are imported."""

import re
from typing import NamedTuple

from quizapp.bank.problems import quoted

UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
# Windows's, less Baltic and Vietnamese, which short Western texts would be mistaken for.
CODE_PAGES = [f"cp{n}" for n in (*range(1250, 1257), 874, 932, 949)] + ["gb18030", "big5hkscs"]


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def guess(self) -> tuple[int, str] | None:
        """If a code page was guessed: the line of a word to check it by, and a sentence on it."""
        if self.encoding not in CODE_PAGES:
            return None
        found = re.search(r"\w{0,12}[^\0-\x7f]\S{0,12}", self.text)
        start, sample = (found.start(), quoted(found[0])) if found else (0, "this")
        cause = f"The file is not Unicode. It is read as {self.encoding}, which gives {sample} here"
        return self.text.count("\n", 0, start) + 1, cause


def decode(data: bytes, known: str | None = None) -> Decoded | None:
    encoding = known or _encoding_of(data)
    try:
        return Decoded(data.decode(encoding), encoding)
    except UnicodeDecodeError:
        return None


def _encoding_of(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=UNICODE + CODE_PAGES, compat_names=False
    )
    return found["encoding"] or "utf-8"  # It names none for text with many control characters.
