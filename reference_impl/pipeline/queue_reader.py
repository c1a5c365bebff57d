"""A TF1 reader: take a unit of work from a queue, and hand out its records.

A unit is usually a file's name. The reader learns that a file is finished
only when a read runs into its end, so the count of completed units lags.
Damage is never passed: every later read fails again, until `reset`.
"""

import threading
from collections.abc import Callable, Iterator

from reference_impl.failures import OpError, UnimplementedError
from reference_impl.records import reader_state

Record = tuple[bytes, bytes]  # A key, which says where it is from; a value.


class QueueReader:
    def __init__(
        self, open_unit: Callable[[bytes], Iterator[Record]]
    ) -> None:
        self.open_unit = open_unit
        self.lock = threading.RLock()
        self.reset()

    def reset(self) -> None:
        """Abandon the current unit. The queue is left as it is."""
        with self.lock:
            self.records_produced = 0
            self.units_completed = 0
            self.records: Iterator[Record] | None = None
            self.damage: OpError | None = None

    def read_up_to(
        self, count: int, take: Callable[[], bytes]
    ) -> list[Record]:
        """Records of one unit only: at its end the result is cut short."""
        found: list[Record] = []
        with self.lock:
            while len(found) < count:
                if self.records is None:
                    if found:
                        break
                    self.records = self.open_unit(take())
                if record := self._next(self.records):
                    found.append(record)
                    self.records_produced += 1
                else:
                    self.records = None
                    self.units_completed += 1
        return found

    def _next(self, records: Iterator[Record]) -> Record | None:
        if self.damage is None:
            try:
                return next(records, None)
            except OpError as error:
                self.damage = error
        raise self.damage.with_traceback(None)

    def save(self) -> bytes:
        raise UnimplementedError("This reader cannot save its state")

    def restore(self, saved: bytes) -> None:
        self.reset()
        raise UnimplementedError("This reader cannot restore a state")


class WholeUnitReader(QueueReader):
    """Each unit is one record, so the read that gives it completes it."""

    def __init__(self, load: Callable[[bytes], bytes]) -> None:
        self.load = load
        super().__init__(lambda unit: iter(()))

    def reset(self) -> None:
        with self.lock:
            super().reset()
            self.unit, self.units_started = b"", 0

    def read_up_to(
        self, count: int, take: Callable[[], bytes]
    ) -> list[Record]:
        with self.lock:
            if not count:
                return []
            if self.units_started <= self.units_completed:
                self.unit = b""  # In case the queue has no more.
                self.unit = take()
                self.units_started += 1
            value = self.load(self.unit)  # If it fails, it is tried again.
            self.records_produced += 1
            self.units_completed = self.units_started
            return [(self.unit, value)]

    def save(self) -> bytes:
        with self.lock:
            return reader_state.save(self)

    def restore(self, saved: bytes) -> None:
        """Restore the counters. The queue is not rewound."""
        with self.lock:
            self.reset()
            reader_state.restore(self, saved)
