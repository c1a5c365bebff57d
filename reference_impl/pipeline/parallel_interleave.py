"""Parallel interleave: the same turns, with threads that read ahead.

Each open pipeline has a lane with a small buffer. A worker picks a lane
that has room and that nobody is reading, so one pipeline is never read by
two threads. In order, the consumer waits for the lane whose turn it is. Out
of order, it takes from any lane that has something.

An error takes a turn like an element, which it does not in `Interleave`.
TensorFlow also opens the next few inputs early; we open one when it has a
place. `changed` guards the lanes.
"""

import threading
from collections import deque
from collections.abc import Callable
from copy import copy

from reference_impl.failures import CancelledError, OpError
from reference_impl.pipeline.background import Slot, named_thread
from reference_impl.pipeline.interleave import Turns
from reference_impl.pipeline.stage import Element, Nesting, Source, Stage


class Lane:
    def __init__(self, opening: Slot) -> None:
        self.opening = opening  # The input, or the error in its place.
        self.stage: Stage | None = None
        self.results: deque[Slot] = deque()
        self.is_busy = False
        self.has_ended = False


class ParallelInterleave(Nesting):
    def __init__(
        self,
        upstream: Stage,
        start: Callable[[Element], Stage],
        turns: Turns,
        parallelism: Callable[[], int],
        in_order: bool = True,
        fetch: Callable[[Stage], Element] = next,
    ) -> None:
        super().__init__(upstream)
        self.start, self.turns, self.fetch = start, turns, fetch
        self.parallelism, self.in_order = parallelism, in_order
        self.allowed = 0  # It changes only when the consumer asks.
        self.depth = 2 * turns.block_length
        self.lanes: dict[int, Lane] = {}
        self.input_ended = False
        self.changed = threading.Condition()
        self.threads: list[threading.Thread] = []

    def __next__(self) -> Element:
        while True:
            self.open_lanes()
            if not self.lanes:
                raise StopIteration
            if self.allowed != self.parallelism():
                self.set_threads(self.parallelism())
            lane = self.lanes.get(self.turns.place)
            if lane is None:
                self.turns.move_on()
                continue
            if not (self.allowed or lane.is_busy or lane.results):
                (slot := Slot()).fill(self.read, lane)
                self.count_turn(slot)
            else:
                slot = self.wait_for_turn()
            if not slot.is_end:
                return slot.result()

    def set_threads(self, count: int) -> None:
        """With 0, which only the tuner picks, the consumer reads."""
        with self.changed:
            self.allowed = count
            self.changed.notify_all()
            wanted = min(count, self.turns.cycle_length)
            while len(self.threads) < wanted and not self.cancelled:
                self.threads.append(named_thread(self, self.work))
                self.threads[-1].start()

    def open_lanes(self) -> None:
        places = self.turns.cycle_length
        while len(self.lanes) < places and not self.input_ended:
            (opening := Slot()).fill(next, self.upstream)
            self.input_ended = opening.is_end
            if isinstance(opening.error, OpError):
                opening.error = copy(opening.error)  # It waits for its turn.
            if not opening.is_end:
                with self.changed:
                    self.lanes[self.free_place()] = Lane(opening)
                    self.changed.notify_all()

    def free_place(self) -> int:
        places = range(self.turns.cycle_length)
        return next(place for place in places if place not in self.lanes)

    def wait_for_turn(self) -> Slot:
        """The next result, which may be the end of a lane."""
        with self.changed:
            while not self.cancelled:
                lane = self.lanes.get(self.turns.place)
                if lane and lane.results:
                    self.count_turn(slot := lane.results.popleft())
                    self.changed.notify_all()
                    return slot
                any_ready = any(each.results for each in self.lanes.values())
                if lane is None or (any_ready and not self.in_order):
                    self.turns.move_on()
                else:
                    self.changed.wait()
        raise CancelledError("The iterator was closed")

    def count_turn(self, slot: Slot) -> None:
        if slot.is_end:
            with self.changed:
                del self.lanes[self.turns.place]
            self.turns.move_on()
        else:
            self.turns.took_one()

    def work(self) -> None:
        """What each thread does until the stage is closed."""
        while lane := self.claim_lane():
            (slot := Slot()).fill(self.read, lane)  # This overlaps.
            with self.changed:
                lane.results.append(slot)
                lane.is_busy, lane.has_ended = False, slot.is_end
                self.changed.notify_all()

    def claim_lane(self) -> Lane | None:
        with self.changed:
            while not self.cancelled:
                lanes = self.lanes.values()
                idle = [lane for lane in lanes if self.has_room(lane)]
                busy = sum(lane.is_busy for lane in lanes)
                if idle and busy < self.allowed:
                    lane = min(idle, key=lambda lane: len(lane.results))
                    lane.is_busy = True
                    return lane
                self.changed.wait()
        return None

    def has_room(self, lane: Lane) -> bool:
        is_free = not (lane.is_busy or lane.has_ended)
        return is_free and len(lane.results) < self.depth

    def read(self, lane: Lane) -> Element:
        if lane.stage is None:
            lane.stage = self.adopt(Source(()))  # If opening fails, it ends.
            opened = self.adopt(self.start(lane.opening.result()))
            self.finish(lane.stage)
            lane.stage = opened
        try:
            return self.fetch(lane.stage)
        except StopIteration:
            self.finish(lane.stage)
            raise

    def cancel(self) -> None:
        super().cancel()
        with self.changed:
            self.changed.notify_all()

    def close(self) -> None:
        self.cancel()
        for thread in self.threads:
            thread.join()
        self.lanes.clear()
        super().close()
