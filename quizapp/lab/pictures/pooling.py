"""Where each window of a pool or a convolution lies, and what it ought to give."""

import math
from dataclasses import dataclass
from itertools import product

Grid = list[list[float]]
Cell = tuple[int, int]  # Row and column. The border's are outside the image's.


@dataclass(frozen=True)
class Pooling:
    image: Grid
    size: list[int]  # Down, and across.
    stride: list[int]
    padding: str | list[list[int]]
    reduce: str
    weights: Grid | None = None

    @property
    def shape(self) -> Cell:
        return len(self.image), len(self.image[0])

    def border(self, axis: int) -> tuple[int, int]:
        """The cells before and after. Not the reference's rule, as that may have been edited."""
        if not isinstance(self.padding, str):
            return self.padding[axis][0], self.padding[axis][1]
        last_start = (self.shape[axis] - 1) // self.stride[axis] * self.stride[axis]
        overhang = max(last_start + self.size[axis] - self.shape[axis], 0)
        return (overhang // 2, overhang - overhang // 2) if self.padding == "SAME" else (0, 0)

    def padded(self, axis: int) -> range:
        before, after = self.border(axis)
        return range(-before, self.shape[axis] + after)

    def count(self, axis: int) -> int:
        return max((len(self.padded(axis)) - self.size[axis]) // self.stride[axis] + 1, 0)

    def cells(self, window: Cell) -> list[Cell]:
        """Those under a window, row by row."""
        top, left = (self.padded(axis)[window[axis] * self.stride[axis]] for axis in (0, 1))
        return list(product(range(top, top + self.size[0]), range(left, left + self.size[1])))

    def is_inside(self, cell: Cell) -> bool:
        return all(0 <= at < length for at, length in zip(cell, self.shape, strict=True))

    def terms(self, window: Cell) -> list[float]:
        """The image's own values under a window, times their weights. The border never counts."""
        cells = self.cells(window)
        weights = [w for row in self.weights for w in row] if self.weights else [1] * len(cells)
        pairs = zip(cells, weights, strict=True)
        return [self.image[y][x] * weight for (y, x), weight in pairs if self.is_inside((y, x))]

    def expected(self, window: Cell) -> float:
        terms = self.terms(window)
        if self.reduce == "min":
            return min(terms, default=math.inf)
        if self.reduce == "max":
            return max(terms, default=-math.inf)
        return sum(terms) / (max(len(terms), 1) if self.reduce == "mean" else 1)

    def agrees(self, window: Cell, value: float) -> bool:
        """Within float32's rounding, which grows with the terms of a sum."""
        expected = self.expected(window)
        if not math.isfinite(expected):
            return value == expected
        adds = self.reduce in ("sum", "mean")
        scale = sum(map(abs, self.terms(window))) if adds else abs(expected)
        return abs(value - expected) <= 1e-5 * scale
