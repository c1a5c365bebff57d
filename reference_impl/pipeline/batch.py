"""Batch: gather consecutive elements and stack them along a new axis.

An error from upstream loses the elements gathered so far. The next request
starts a new batch.
"""

from collections.abc import Callable

from reference_impl.pipeline.stage import Element, Stage


class Batch(Stage):
    def __init__(
        self,
        upstream: Stage,
        size: int,
        drop_remainder: bool,
        combine: Callable[[list[Element]], Element],
    ) -> None:
        super().__init__(upstream)
        self.size = size
        self.fewest = size if drop_remainder else 1
        self.combine = combine

    def __next__(self) -> Element:
        elements = self.upstream.several(self.size)
        if len(elements) < self.fewest:
            raise StopIteration
        return self.combine(elements)
