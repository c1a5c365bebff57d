"""Rebatch: cut and join batches to new sizes, without taking them apart."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np

from reference_impl.failures import InvalidArgumentError
from reference_impl.kernels.arrays import Array, row_count
from reference_impl.pipeline.stage import Stage

Batch = tuple[Array, ...]


class Rebatch(Stage):
    def __init__(
        self, upstream: Stage, sizes: Sequence[int], drop_remainder: bool
    ) -> None:
        super().__init__(upstream)
        self.sizes = cycle(sizes)
        self.drop_remainder = drop_remainder
        self.rest: Batch | None = None

    def __next__(self) -> Batch:
        missing = next(self.sizes)
        pieces: list[Batch] = []
        while missing and (batch := self.rest or next(self.upstream, None)):
            rows = row_count(batch)
            pieces.append(tuple(array[:missing] for array in batch))
            rest = tuple(array[missing:] for array in batch)
            self.rest = rest if rows > missing else None
            missing = max(missing - rows, 0)
        has_rows = any(row_count(piece) for piece in pieces)
        if not has_rows or (missing and self.drop_remainder):
            raise StopIteration
        try:
            return tuple(map(np.concatenate, zip(*pieces, strict=True)))
        except ValueError as error:
            raise InvalidArgumentError(f"Cannot rebatch: {error}") from None
