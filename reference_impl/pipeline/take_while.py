"""Take while: end at the first element that fails a test, and drop it."""

from collections.abc import Callable

from reference_impl.pipeline.stage import Element, Stage


class TakeWhile(Stage):
    def __init__(
        self, upstream: Stage, goes_on: Callable[[Element], bool]
    ) -> None:
        super().__init__(upstream)
        self.goes_on = goes_on
        self.has_ended = False

    def __next__(self) -> Element:
        if not self.has_ended:
            element = next(self.upstream)
            if self.goes_on(element):
                return element
            self.has_ended = True
        raise StopIteration
