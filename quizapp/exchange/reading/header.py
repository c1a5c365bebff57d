"""Finding a table's header, and with it the sign that parts its cells."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from quizapp.bank.problems import quoted
from quizapp.exchange.reading.columns import Columns, columns_of
from quizapp.exchange.reading.draft import Refusal, Settings
from quizapp.exchange.reading.rows import MOST_COLUMNS, SEPARATORS, Row, rows_of
from quizapp.wording import listed

HEADER_WITHIN = 30  # Rows.


@dataclass
class Header:
    line: int  # 0 if there is none, and the columns were given by number.
    separator: str
    columns: Columns


def _first_rows(text: str, separator: str) -> list[Row]:
    lines = text[:200_000].split("\n")
    with suppress(Refusal):
        rows = islice(rows_of(lines, separator), HEADER_WITHIN)
        return [row for row in rows if 1 < len(row.cells) <= MOST_COLUMNS]
    return []


def find_header(text: str, stated: tuple[tuple[str, str], ...] = ()) -> Header | None:
    tables = {separator: _first_rows(text, separator) for separator in SEPARATORS}
    by_number = bool(stated) and all(name.isdecimal() for _, name in stated)
    headers = [
        Header(row.line, separator, columns)
        for separator, rows in tables.items()
        for row in rows
        if (columns := columns_of(row.cells, stated, guess=True)).is_header
        and (not by_number or columns_of(row.cells, (), guess=False).places.keys() - {"choice"})
    ]
    if headers:
        return min(headers, key=lambda each: (-len(each.columns.places), each.line))
    separator = max(tables, key=lambda each: sum(len(row.cells) for row in tables[each]))
    numbers = [
        str(at + 1) for at in range(max((len(r.cells) for r in tables[separator]), default=0))
    ]
    columns = columns_of(numbers, stated, guess=False)
    return Header(0, separator, columns) if by_number and columns.is_header else None


def looks_like_a_table(text: str) -> bool:
    widths = ([len(row.cells) for row in _first_rows(text, sign)] for sign in SEPARATORS)
    filled = sum(bool(line.strip()) for line in text[:200_000].split("\n")[:HEADER_WITHIN])
    return any(each and 2 * each.count(each[-1]) > filled for each in widths)


def no_header(text: str, settings: Settings) -> Refusal:
    rows = [row for sign in SEPARATORS for row in _first_rows(text, sign)]
    found = ""
    if widest := max(rows, key=lambda row: (len(_filled(row)), -row.line), default=None):
        found = f" Line {widest.line} has {listed([quoted(c) for c in _filled(widest)[:12]])}."
    cause = "No row has the columns that --column names, with a question and an answer among them"
    if not settings.columns:
        cause = "No row names a column for the question and one for the answer"
    return Refusal(
        f"{cause}.{found} Give them by name or number, as in "
        "--column question=1 --column choice=2 --column choice=3 --column answer=4."
    )


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell.strip()]
