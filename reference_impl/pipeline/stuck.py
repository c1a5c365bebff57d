"""A reader that cannot get past an error.

TensorFlow's TFRecord reader gives up on a damaged file and goes on with the
next. Its readers of text, and of plain fixed-length records, do not: asked
again, they fail again, for ever.
"""

from collections.abc import Iterator
from typing import Any, Self

from reference_impl.failures import OpError


class StuckAfterError:
    def __init__(self, records: Iterator[Any]) -> None:
        self.records = records
        self.failure: tuple[type[OpError], str] | None = None

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        if self.failure is None:
            try:
                return next(self.records)
            except OpError as error:
                self.failure = type(error), error.message
        kind, message = self.failure
        raise kind(message).persisting()
