"""A stage: an iterator that pulls its elements from the stage upstream.

Stages are classes because tf.data goes on after one element's error, and a
generator that has raised is finished.

Stopping takes two steps, each of which travels upstream. `cancel` may come
from any thread and returns at once: it makes a `next` in progress give up.
`close` then waits for threads and releases files. Both can be repeated.

A stage never keeps an error that has a consumer's frames in its traceback.
They hold the iterator, which could then never be dropped, and so closed. A
`copy` of an error has no traceback.
"""

from collections.abc import Iterable
from itertools import islice
from typing import Any, Self

from reference_impl.failures import CancelledError, OpError

Element = Any

# What one element can fail with. The parser's error may be the second.
ELEMENT_ERRORS = (OpError, UnicodeDecodeError)


class Stage:
    def __init__(self, upstream: "Stage") -> None:
        self.upstream = upstream

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Element:
        return next(self.upstream)

    def several(self, count: int) -> list[Element]:
        """Up to `count` elements. A stage may know a quicker way."""
        return list(islice(self, count))

    def cancel(self) -> None:
        self.upstream.cancel()

    def close(self) -> None:
        self.upstream.close()


class Source(Stage):
    """The head of a pipeline: the elements of any Python iterable."""

    def __init__(self, elements: Iterable[Element]) -> None:
        self.elements = iter(elements)
        self.cancelled = False

    def __next__(self) -> Element:
        # An error, not the end: a cache would take the end as a whole pass.
        if self.cancelled:
            raise CancelledError("The iterator was closed")
        return next(self.elements)

    def cancel(self) -> None:
        self.cancelled = True

    def close(self) -> None:
        self.elements = iter(())


class Nesting(Stage):
    """A stage that runs further pipelines, and stops them with itself."""

    def __init__(self, upstream: Stage) -> None:
        super().__init__(upstream)
        self.running: list[Stage] = []
        self.cancelled = False

    def adopt(self, inner: Stage) -> Stage:
        self.running.append(inner)
        if self.cancelled:
            inner.cancel()
        return inner

    def finish(self, inner: Stage) -> None:
        inner.close()
        self.running.remove(inner)

    def cancel(self) -> None:
        self.cancelled = True
        for inner in self.running.copy():
            inner.cancel()
        super().cancel()

    def close(self) -> None:
        for inner in self.running:
            inner.close()
        super().close()
