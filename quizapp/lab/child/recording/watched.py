"""Stages that time the stage inside them, and change nothing of what it does."""

from collections.abc import Callable
from itertools import count
from time import perf_counter, thread_time
from typing import Any

from quizapp.lab.child.recording.clock import this_thread
from quizapp.lab.child.recording.log import MOST_WORKER_LANES, Log, Place
from quizapp.lab.recording.model import Stage as Site
from reference_impl.pipeline.background import BackgroundStage
from reference_impl.pipeline.parallel_interleave import ParallelInterleave
from reference_impl.pipeline.parallel_map import ParallelMap
from reference_impl.pipeline.shuffle import Shuffle
from reference_impl.pipeline.stage import Element, Stage

Threaded = BackgroundStage | ParallelInterleave


class Watched(Stage):
    waiting = False

    def __init__(self, stage: Stage, log: Log, site: Site) -> None:
        super().__init__(stage)
        self.log, self.site, self.id = log, site, site.id

    def __next__(self) -> Element:
        clock = this_thread.clock
        before = clock.switch(self.log.track(self.id, clock.place.worker, self.waiting))
        try:
            element = next(self.upstream)
            if not before or before.key["stage"] != self.id:  # One site may make several stages.
                self.log.elements[self.id] += 1
            return element
        finally:
            clock.switch(before)

    def several(self, count: int) -> list[Element]:
        if type(self.upstream).several is Stage.several:
            return super().several(count)
        clock = this_thread.clock
        before = clock.switch(self.log.track(self.id, clock.place.worker, self.waiting))
        try:
            elements = self.upstream.several(count)
            self.log.elements[self.id] += len(elements)
            return elements
        finally:
            clock.switch(before)


class WatchedShuffle(Watched):
    def __init__(self, stage: Shuffle, log: Log, site: Site) -> None:
        super().__init__(stage, log, site)
        self.buffer, self.size = stage.buffer, stage.size
        stage.upstream = _Tapped(stage.upstream, self.sample)

    def __next__(self) -> Element:
        element = super().__next__()
        if not self.upstream.size:  # type: ignore[attr-defined]
            self.sample()  # The input has ended, so the buffer drains.
        return element

    def sample(self, arriving: int = 0) -> None:
        ready = len(self.buffer) + arriving
        self.log.fill(self.id, ready, int(self.size) if self.size < 2**62 else ready)


class _Tapped(Stage):
    def __init__(self, upstream: Stage, tap: Callable[[int], None]) -> None:
        super().__init__(upstream)
        self.tap = tap

    def __next__(self) -> Element:
        element = next(self.upstream)
        self.tap(1)
        return element


class WatchedThreads(Watched):
    """A request only waits. The work is in the calls, and in the pulls of the stage's threads."""

    waiting = True

    def __init__(self, stage: Stage, core: Threaded, log: Log, site: Site) -> None:
        super().__init__(stage, log, site)
        self.core, self.is_open = core, True
        log.copies[self.id] += site.nested
        vars(core)["start_worker"] = self._as_worker
        if isinstance(core, ParallelMap):
            core.function = self._timed(core.function)
        if isinstance(core, ParallelInterleave):
            core.read = self._timed(core.read)  # type: ignore[method-assign,assignment]
        else:
            publish = core.publish
            core.publish = lambda slot: (publish(slot), self.sample())[0]  # type: ignore[method-assign,func-returns-value]

    def __next__(self) -> Element:
        try:
            return super().__next__()
        finally:
            self.sample()

    def close(self) -> None:
        super().close()
        self.log.copies[self.id] -= self.site.nested and self.is_open
        self.is_open = False

    @property
    def _copies(self) -> int:
        return max(self.log.copies[self.id], 1)

    @property
    def _threads(self) -> int:
        core = self.core
        if isinstance(core, ParallelInterleave):
            return min(core.allowed, core.turns.cycle_length)
        return core.limit()

    def sample(self) -> None:
        core = self.core
        with core.changed:
            if isinstance(core, ParallelInterleave):
                slots = [slot for lane in core.lanes.values() for slot in lane.results]
                capacity = core.depth * core.turns.cycle_length
            else:
                slots, capacity = [slot for slot in core.slots if slot.ready], core.limit()
            ready = sum(not slot.is_end for slot in slots)
            self.log.fill(self.id, ready, max(capacity, ready))

    def _as_worker(self, work: Callable[[], None]) -> None:
        """The whole life of one of the stage's threads."""
        clock, taken = this_thread.clock, self.log.busy_workers[self.id]
        with self.log.lock:
            taken.add(number := next(n for n in count() if n not in taken))
        clock.owner, clock.number = self, number % MOST_WORKER_LANES
        worker = clock.number if self.site.nested else None
        clock.place = Place(f"input {self.id}", worker, self._copies)
        try:
            work()
        finally:
            taken.discard(number)

    def _timed(self, function: Callable[[Any], Element]) -> Callable[[Any], Element]:
        def call(argument: Any) -> Element:
            clock = this_thread.clock
            before, place = clock.switch(None), clock.place
            if clock.owner is self:
                threads = max(self._threads, 1)
                self.log.threads[self.id] = max(self.log.threads[self.id], threads)
                clock.place = Place(f"calls {self.id}", clock.number, threads * self._copies)
            clock.switch(self.log.track(self.id, clock.place.worker, False))
            try:
                return function(argument)
            finally:
                clock.switch(None)
                clock.place = place
                clock.switch(before)

        return call


class Consumer(Stage):
    """The end of a pipeline. The time between two requests is the program's own."""

    def __init__(self, stage: Stage, begin: Callable[[], tuple[Log, Site]]) -> None:
        super().__init__(stage)
        self.begin = begin
        self.found: tuple[Log, Site] | None = None
        self.served: tuple[float, float, float] | None = None

    def __next__(self) -> Element:
        if not self.found:
            self.found = self.begin()
        (log, site), clock = self.found, this_thread.clock
        asked, served, self.served = perf_counter(), self.served, None
        if served:
            since, cpu, requesting = served
            # The loop may have taken elements from other pipelines too.
            busy = max(asked - since - max(clock.requesting - requesting, 0), 0)
            spent = min(max(thread_time() - cpu, 0), busy)
            log.track(site.id, None, False).add(since, asked, busy, spent, Place())
        waits = log.track(site.id, None, True)
        clock.request = (waits, asked)
        try:
            element = next(self.upstream)
            log.elements[site.id] += 1
        finally:
            now, clock.request = perf_counter(), None
            waits.add(asked, now, now - asked, 0, Place())
            clock.requesting += now - asked
        self.served = (perf_counter(), thread_time(), clock.requesting)
        return element
