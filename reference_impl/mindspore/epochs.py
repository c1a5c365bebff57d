"""An iterator that can be looped over again, once for each epoch."""

from collections.abc import Callable, Iterator
from typing import Any, Self

from reference_impl.mindspore.checks import require_count


class Epochs:
    def __init__(
        self, epoch: Callable[[int], Iterator[Any]], num_epochs: int
    ) -> None:
        require_count("num_epochs", num_epochs, -1)
        self._epoch, self._num_epochs = epoch, num_epochs
        self._finished = 0
        self._rows = epoch(0)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        if self._finished == self._num_epochs:
            raise RuntimeError(f"All {self._finished} epochs have been read")
        for row in self._rows:
            return row
        self._finished += 1
        self._rows = self._epoch(self._finished)
        raise StopIteration
