"""Looking at the first rows of CSV files, before any pipeline runs.

As in TensorFlow, this uses Python's `csv` module and not the parser that
reads the data later. Types come from a sample, so a column that holds whole
numbers in its first hundred rows fails at a later 1.5.
"""

import csv
import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from reference_impl.api.gfile import GFile
from reference_impl.graph.tensor import EagerTensor
from reference_impl.records.csv_columns import infer_default


@dataclass
class Preview:
    paths: list[str]
    delimiter: str
    quoting: bool
    header: bool
    compression: str | None
    encoding: str

    def names(self) -> list[str]:
        if not self.header:
            raise ValueError("Without a header, `column_names` is needed")
        headers = [next(self._rows(path), None) for path in self.paths]
        for path, names in zip(self.paths, headers, strict=True):
            if names is None or names != headers[0]:
                raise ValueError(f"{path} has no header, or another one")
        return headers[0] or []

    def defaults(
        self, width: int, columns: list[int], na_value: str, most: int | None
    ) -> list[EagerTensor]:
        # TensorFlow checks the width of one row more than it uses.
        rows = islice(self._data(width), None if most is None else most + 1)
        sample = list(rows)[:most]
        return [
            EagerTensor(infer_default((r[i] for r in sample), na_value))
            for i in columns
        ]

    def _data(self, width: int) -> Iterator[list[str]]:
        for path in self.paths:
            numbered = enumerate(self._rows(path), start=1)
            for number, row in islice(numbered, self.header, None):
                if len(row) != width:
                    raise ValueError(
                        f"Cannot infer types: row {number} of {path} has "
                        f"{len(row)} fields, not {width}"
                    )
                yield row

    def _rows(self, path: str) -> Iterator[list[str]]:
        quoting: Any = csv.QUOTE_MINIMAL if self.quoting else csv.QUOTE_NONE
        lines = self._lines(path)
        return csv.reader(lines, delimiter=self.delimiter, quoting=quoting)

    def _lines(self, path: str) -> Iterator[str]:
        if self.compression == "GZIP":
            with gzip.open(path, "rt", encoding=self.encoding) as text:
                yield from text
        elif not self.compression:
            with GFile(path, "rb") as file:
                yield from (line.decode(self.encoding) for line in file)
        else:
            raise ValueError(
                f"Columns cannot be inferred from {self.compression} files"
            )
