"""The source behind `CsvDataset`: one element for each row of a file.

A row is found first and parsed after, so a fault in it leaves the reader at
the start of the next row. An error names the file and the row.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from reference_impl.failures import InvalidArgumentError, OpError
from reference_impl.kernels.arrays import Array
from reference_impl.pipeline.stuck import StuckAfterError
from reference_impl.records.csv import Dialect
from reference_impl.records.csv_columns import check_defaults, typed_values
from reference_impl.records.streams import Stream


@dataclass
class Table:
    dialect: Dialect
    defaults: list[Array]
    na_value: bytes
    select: list[int]
    exclude: list[int]

    def __post_init__(self) -> None:
        check_defaults(self.defaults)
        if self.select and self.exclude:
            raise InvalidArgumentError("Select or exclude columns, not both")
        if self.select and len(self.select) != len(self.defaults):
            raise InvalidArgumentError("A selected column needs one default")
        positions = [-1, *self.select, *self.exclude]
        if any(a >= b for a, b in pairwise(positions)):
            raise InvalidArgumentError("Columns must rise, from 0 or above")

    @np.errstate(over="ignore")
    def parse(self, row: list[bytes]) -> tuple[Array, ...]:
        # A stray quote is an error even in a column that is left out.
        fields = [self.dialect.unquote(field) for field in row]
        if self.select:
            fields = [fields[i] for i in self.select if i < len(fields)]
        if self.exclude:
            fields = [
                f for i, f in enumerate(fields) if i not in self.exclude
            ]
        values = typed_values(fields, self.defaults, self.na_value)
        pairs = zip(values, self.defaults, strict=True)
        return tuple([np.array(value, like.dtype) for value, like in pairs])


class CsvRows:
    def __init__(self, stream: Stream, table: Table, header: bool) -> None:
        self.rows = StuckAfterError(table.dialect.rows(stream))
        self.path, self.table, self.at_header = stream.path, table, header
        self.number = int(header)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> tuple[Array, ...]:
        if self.at_header:
            self.at_header = False
            self.skip_header()
        row = next(self.rows)
        self.number += 1
        try:
            return self.table.parse(row)
        except InvalidArgumentError as error:
            message = f"Row {self.number} of {self.path}: {error}"
            raise InvalidArgumentError(message) from None

    def skip_header(self) -> None:
        try:
            for field in next(self.rows):
                self.table.dialect.unquote(field)
        except (StopIteration, OpError) as error:
            why = str(error) or "The file is empty."
            message = f"Cannot read the header of {self.path}. {why}"
            raise InvalidArgumentError(message) from None
