"""Flat map: make a pipeline of each element, and run them one by one.

`concatenate` is a flat map over two datasets, and `unbatch` is one over the
rows of each batch.
"""

from collections.abc import Callable

from reference_impl.pipeline.stage import Element, Nesting, Stage


class FlatMap(Nesting):
    def __init__(
        self, upstream: Stage, start: Callable[[Element], Stage]
    ) -> None:
        super().__init__(upstream)
        self.start = start
        self.inner: Stage | None = None

    def __next__(self) -> Element:
        while True:
            if self.inner is None:
                self.inner = self.adopt(self.start(next(self.upstream)))
            for element in self.inner:
                return element
            self.finish(self.inner)
            self.inner = None
