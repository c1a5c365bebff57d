"""Parallel map: several calls at once, delivered in order or as they end.

Workers take turns to pull an input, then call the function side by side.
At most `parallelism()` elements are in progress or waiting. In order, one
slow call holds up the finished ones behind it; out of order it does not.

Python threads overlap only while they wait, or run code that lets go of
the global lock, as zlib and NumPy do. TensorFlow also limits the overlap to
its thread pool, which by default has one thread for each core. With a
parallelism of 0, which only the tuner picks, the consumer makes the calls.
"""

import threading
from collections.abc import Callable

from reference_impl.pipeline.background import BackgroundStage, Slot
from reference_impl.pipeline.stage import Element, Stage


class ParallelMap(BackgroundStage):
    def __init__(
        self,
        upstream: Stage,
        function: Callable[[Element], Element],
        parallelism: Callable[[], int],
        in_order: bool = True,
    ) -> None:
        super().__init__(upstream, limit=lambda: self.allowed)
        self.parallelism = parallelism
        self.allowed = 0  # It changes only when the consumer asks.
        self.function = function
        self.in_order = in_order
        self.input_turn = threading.Lock()

    def __next__(self) -> Element:
        if self.allowed != self.parallelism():
            with self.changed:
                self.allowed = self.parallelism()
                self.changed.notify_all()
        if not (self.allowed or self.slots):
            return self.function(next(self.upstream))
        while len(self.threads) < self.allowed and not self.stopped:
            self.start_thread(self.work)
        return self.take(self.next_slot)

    def work(self) -> None:
        """What each thread does until the input ends."""
        while True:
            with self.input_turn:  # So slots line up as their inputs did.
                slot = self.reserve()
                if slot is None:
                    return
                self.pull_into(slot)
            if slot.error is None:
                slot.fill(self.function, slot.element)  # This overlaps.
            self.publish(slot)

    def next_slot(self) -> Slot | None:
        """The slot to deliver now, if there is one."""
        if not self.in_order:
            for slot in self.slots:
                if slot.ready and not slot.is_end:
                    return slot
        return self.oldest_if_ready()
