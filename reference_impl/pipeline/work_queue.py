"""A first-in, first-out queue between threads, as TF1 fed its readers with.

Taking from an empty queue waits, and so does adding to a full one. Closing
it says that no more will come: once it is empty, takers are told so. Where
TensorFlow would wait with no other thread to wake it, we raise.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from reference_impl.failures import (
    CancelledError,
    OutOfRangeError,
    Unsupported,
)


class WorkQueue:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        # Those beyond the capacity belong to a `put` that still waits.
        self.items: deque[Any] = deque()
        self.taken = 0
        self.closed = False
        self.puts_cancelled = False
        self.cancelled = False
        self.changed = threading.Condition()

    def __len__(self) -> int:
        return min(len(self.items), self.capacity)

    @property
    def admitted(self) -> int:
        """How many items have ever had a place in the queue."""
        return self.taken + len(self)

    def put(self, items: Iterable[Any]) -> None:
        with self.changed:
            if self.closed:
                raise CancelledError("The queue is closed")
            self.items.extend(items)
            self.changed.notify_all()
            last = self.taken + len(self.items)
            self._wait_until(
                lambda: last <= self.admitted or self.puts_cancelled
            )
            if last > self.admitted:
                raise CancelledError("The queue was closed")

    def take(self) -> Any:
        with self.changed:
            self._wait_until(lambda: bool(self.items) or self.closed)
            if not self.items:
                raise OutOfRangeError("The queue is closed and empty")
            self.taken += 1
            self.changed.notify_all()
            return self.items.popleft()

    def close(self, cancel_waiting_puts: bool) -> None:
        with self.changed:
            if self.closed and not cancel_waiting_puts:
                raise CancelledError("The queue is closed already")
            self.closed = True
            self.puts_cancelled |= cancel_waiting_puts
            while cancel_waiting_puts and len(self.items) > self.capacity:
                self.items.pop()
            self.changed.notify_all()

    def cancel(self) -> None:
        """End every wait with an error."""
        with self.changed:
            self.cancelled = True
            self.changed.notify_all()

    def _wait_until(self, ready: Callable[[], bool]) -> None:
        while not ready():
            if self.cancelled:
                raise CancelledError("The wait on the queue was cancelled")
            if threading.active_count() == 1:
                raise Unsupported(
                    "waiting on a queue that no other thread can fill, "
                    "empty or close"
                )
            self.changed.wait()
