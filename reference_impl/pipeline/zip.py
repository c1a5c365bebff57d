"""Zip: one element from each input, until the shortest one ends.

Every input is asked each time, even after one has failed, so that they
stay in step.
"""

from reference_impl.pipeline.stage import (
    ELEMENT_ERRORS,
    Element,
    Nesting,
    Source,
    Stage,
)


class Zip(Nesting):
    def __init__(self, inputs: list[Stage]) -> None:
        super().__init__(Source(()))
        self.inputs = [self.adopt(stage) for stage in inputs]
        self.has_ended = False

    def __next__(self) -> list[Element]:
        if self.has_ended:
            raise StopIteration
        elements, mishaps = [], []
        for stage in self.inputs:
            try:
                elements.append(next(stage))
            except (StopIteration, *ELEMENT_ERRORS) as mishap:
                self.has_ended |= isinstance(mishap, StopIteration)
                mishaps.append(mishap)
        if not mishaps:
            return elements
        try:
            raise mishaps[0]
        finally:
            mishaps.clear()  # The traceback holds this frame.
