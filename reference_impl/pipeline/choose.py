"""Choose: a stream of numbers says which input gives the next element.

With random numbers this is `sample_from_datasets`. Unless it stops at the
first input that ends, the mixture drifts toward the longer inputs.
"""

from reference_impl.failures import InvalidArgumentError
from reference_impl.pipeline.stage import Element, Nesting, Stage


class Choose(Nesting):
    def __init__(
        self, choices: Stage, inputs: list[Stage], stop_on_empty: bool
    ) -> None:
        super().__init__(choices)
        self.count = len(inputs)
        self.inputs = dict(enumerate(map(self.adopt, inputs)))
        self.stop_on_empty = stop_on_empty

    def __next__(self) -> Element:
        while self.inputs:
            choice = next(self.upstream)
            if not 0 <= choice < self.count:
                raise InvalidArgumentError(
                    f"Cannot choose dataset {choice} of {self.count}"
                )
            if choice in self.inputs:
                for element in self.inputs[choice]:
                    return element
                self.finish(self.inputs.pop(choice))
                if self.stop_on_empty:
                    self.inputs.clear()
        raise StopIteration
