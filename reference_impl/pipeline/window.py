"""Window: overlapping runs of elements.

A window takes `size` elements that lie `stride` apart, and the next window
starts `shift` elements later. An error spoils each window that it falls in,
and goes unseen if it falls in none.
"""

from collections import deque
from contextlib import suppress
from copy import copy
from itertools import islice

from reference_impl.pipeline.stage import ELEMENT_ERRORS, Element, Stage


class Window(Stage):
    def __init__(
        self, upstream: Stage, size: int, shift: int, stride: int, drop: bool
    ) -> None:
        super().__init__(upstream)
        self.shift, self.stride = shift, stride
        self.span = (size - 1) * stride + 1
        self.fewest = self.span if drop else 1
        self.buffer: deque[Element] = deque()

    def __next__(self) -> list[Element]:
        self.fill_to(self.span)
        if len(self.buffer) < self.fewest:
            raise StopIteration
        window = list(islice(self.buffer, 0, None, self.stride))
        with suppress(IndexError):  # The input has ended.
            for _ in range(self.shift):
                self.fill_to(1)
                self.buffer.popleft()
        for element in window:
            if isinstance(element, Exception):
                raise copy(element)
        return window

    def fill_to(self, count: int) -> None:
        with suppress(StopIteration):
            while len(self.buffer) < count:
                try:
                    self.buffer.append(next(self.upstream))
                except ELEMENT_ERRORS as error:
                    self.buffer.append(copy(error))
