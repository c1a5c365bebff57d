"""Charging each moment of a thread to the one stage that is running on it."""

import threading
from collections.abc import Iterator
from time import perf_counter, thread_time
from weakref import WeakSet

from quizapp.lab.child.recording.log import Place, Track


class Clock:
    """One for each thread. A stage's clock stops while the stage upstream runs."""

    def __init__(self) -> None:
        self.track: Track | None = None
        self.place = Place()
        self.since = self.cpu_since = 0.0
        self.owner: object = None  # The stage whose worker this thread is, and its number there.
        self.number = 0
        self.requesting = 0.0  # All the time that it has spent asking for elements.
        self.request: tuple[Track, float] | None = None  # The one in progress, and its start.
        with _LOCK:
            _ALL.add(self)

    def running(self) -> Iterator[tuple[Track, float, Place]]:
        """What is in progress. Any thread may ask."""
        if track := self.track:
            yield track, self.since, self.place
        if request := self.request:
            yield *request, Place()

    def switch(self, track: Track | None) -> Track | None:
        """Charge `track` from now on. Returns the one to go back to."""
        now, cpu, before = perf_counter(), thread_time(), self.track
        if before:
            self.track = None
            before.add(self.since, now, now - self.since, cpu - self.cpu_since, self.place)
        # Our own time counts for nobody.
        self.cpu_since, self.since, self.track = cpu, perf_counter(), track
        return before


class _OfThisThread(threading.local):
    def __init__(self) -> None:
        self.clock = Clock()


def every_clock() -> list[Clock]:
    with _LOCK:
        return list(_ALL)


_ALL: WeakSet[Clock] = WeakSet()
_LOCK = threading.Lock()
this_thread = _OfThisThread()
