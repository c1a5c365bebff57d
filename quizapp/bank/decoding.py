"""Bytes to text, for banks, lessons and the files that are imported."""

import json
import re
from typing import NamedTuple

from quizapp.bank.problems import quoted

# Western, Cyrillic and Greek. Given more to choose from, the library misreads Western text.
CODE_PAGES = ["cp1252", "cp1251", "cp1253"]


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


def decode(data: bytes) -> Decoded | None:
    """Valid Unicode is never taken for a code page, however odd its text."""
    from charset_normalizer import from_bytes

    encodings = [json.detect_encoding(data).removesuffix("-sig"), *CODE_PAGES]
    readings = from_bytes(data, cp_isolation=encodings, threshold=1e9, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: reading.encoding in CODE_PAGES, default=None)
    return None if best is None else Decoded(str(best), best.encoding)
