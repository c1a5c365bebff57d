"""Assert cardinality: promise a length, and fail once it proves false."""

from reference_impl.failures import FailedPreconditionError
from reference_impl.pipeline.stage import Element, Stage


class AssertCardinality(Stage):
    def __init__(self, upstream: Stage, promised: float) -> None:
        super().__init__(upstream)
        self.promised = promised
        self.count = 0

    def __next__(self) -> Element:
        for element in self.upstream:
            self.count += 1
            if self.count > self.promised:
                raise self.broken_promise(f"at least {self.count}")
            return element
        if self.count != self.promised:
            raise self.broken_promise(f"{self.count}").persisting()
        raise StopIteration

    def broken_promise(self, found: str) -> FailedPreconditionError:
        return FailedPreconditionError(
            f"The dataset should hold {self.promised} elements, not {found}"
        )
