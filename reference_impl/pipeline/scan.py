"""Scan: a map that carries a state from each element to the next.

That is why it cannot run in parallel. Each pass starts from the initial
state again.
"""

from collections.abc import Callable
from typing import Any

from reference_impl.pipeline.stage import Element, Stage


class Scan(Stage):
    def __init__(
        self,
        upstream: Stage,
        state: Any,
        step: Callable[[Any, Element], tuple[Any, Element]],
    ) -> None:
        super().__init__(upstream)
        self.state = state
        self.step = step

    def __next__(self) -> Element:
        self.state, element = self.step(self.state, next(self.upstream))
        return element
