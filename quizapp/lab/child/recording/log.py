"""One pipeline's events, kept only until they are next reported.

Calls that follow each other within the resolution merge into one span. The resolution doubles
each time that a fixed number of events has been kept, so a run twice as long adds only that many.
"""

import threading
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from reference_impl.api.data.run import usable_cores

CORES = usable_cores()
FIRST_RESOLUTION = 0.0002
EVENTS_PER_RESOLUTION = 4000
MOST_WORKER_LANES = 64  # Further threads share the lanes.
MOST_DECISIONS = 1000

Item = TypeVar("Item")


class Place(NamedTuple):
    """Where a call runs. A section is a thread, or a pool whose `width` threads share its work."""

    section: str = "consumer"
    worker: int | None = None
    width: int = 1


class Track:
    def __init__(self, log: "Log", stage: int, worker: int | None, waiting: bool) -> None:
        self.log = log
        self.key = {"stage": stage, "worker": worker, "waiting": waiting}
        self.settled: deque[tuple[float, float, float]] = deque()
        self.latest = (0.0, 0.0, 0.0)  # Start, end and busy time of the span that may still grow.
        self.seconds = self.cpu = 0.0
        self.loads: dict[str, float] = defaultdict(float)
        self.is_stale = False

    def add(self, start: float, end: float, busy: float, cpu: float, place: Place) -> None:
        first, _, so_far = latest = self.latest
        if end - first <= self.log.resolution:
            self.latest = (first, end, so_far + busy)
        else:
            self.latest = (start, end, busy)
            if first:
                self.settled.append(latest)
                self.log.count_event()
        self.seconds += busy
        self.cpu += cpu
        self.loads[place.section] += max(busy / place.width, cpu / CORES)
        self.is_stale = True

    def news(self, now: float, running: list[tuple[float, Place]]) -> dict[str, Any]:
        """`running` has the calls in progress, which count as far as they have come."""
        self.is_stale = bool(running)
        settled = list(_drained(self.settled))
        unsettled = [self.latest] * bool(self.latest[0])
        seconds, loads = self.seconds, defaultdict(float, self.loads)
        for since, place in running:
            unsettled.append((since, now, now - since))
            seconds += now - since
            loads[place.section] += (now - since) / place.width
        return self.key | {
            "spans": [self._relative(*span) for span in settled],
            "unsettled": [self._relative(*span) for span in unsettled],
            "seconds": seconds,
            "cpu": self.cpu,
            "loads": loads,
        }

    def _relative(self, start: float, end: float, busy: float) -> list[float]:
        return [self.log.since_start(start), self.log.since_start(end), round(busy, 6)]


class Log:
    def __init__(self, name: str) -> None:
        self.name = name
        self.number: int | None = None  # Until its first request.
        self.lock = threading.Lock()
        self.started = self.ended = perf_counter()
        self.resolution = FIRST_RESOLUTION
        self.is_finished = False
        self.tracks: dict[tuple[int, int | None, bool], Track] = {}
        # These are keyed by stage.
        self.elements: Counter[int] = Counter()
        self.starts: dict[int, Counter[type]] = defaultdict(Counter)
        self.threads: Counter[int] = Counter()
        self.tuned: set[int] = set()
        self.busy_workers: dict[int, set[int]] = defaultdict(set)
        self.copies: Counter[int] = Counter()  # Of a nested stage, running at once.
        self._latest_fills: dict[int, tuple[float, int, int]] = {}
        self._fills: deque[tuple[int, float, int, int]] = deque()
        self._decisions: deque[list[Any]] = deque()
        self._events = self._decided = 0

    def begin(self, number: int) -> None:
        self.number, self.started = number, perf_counter()

    def since_start(self, time: float) -> float:
        return round(max(time - self.started, 0), 6)

    def track(self, stage: int, worker: int | None, waiting: bool) -> Track:
        key = (stage, worker, waiting)
        return self.tracks.get(key) or self.tracks.setdefault(key, Track(self, *key))

    def count_event(self) -> None:
        self._events += 1
        if self._events >= EVENTS_PER_RESOLUTION:
            self._events, self.resolution = 0, 2 * self.resolution

    def fill(self, stage: int, ready: int, capacity: int) -> None:
        now = perf_counter()
        since, *before = self._latest_fills.get(stage, (0.0, -1, -1))
        if before == [ready, capacity]:
            return
        if now - since < self.resolution:
            now = since
        elif since:
            self._fills.append((stage, since, before[0], before[1]))
            self.count_event()
        self._latest_fills[stage] = (now, ready, capacity)

    def decide(self, stage: int, setting: str, before: int, after: int, why: str) -> None:
        self._decided += 1
        if self._decided <= MOST_DECISIONS:
            time = self.since_start(perf_counter())
            self._decisions.append([time, stage, setting, before, after, why])

    def news(self, now: float, running: dict[Track, list[tuple[float, Place]]]) -> dict[str, Any]:
        """What changed since the last time, or nothing."""
        changed = [t for t in list(self.tracks.values()) if t.is_stale or t in running]
        if not (changed or self.is_finished):
            return {}
        ends = [now if track in running else track.latest[1] for track in changed]
        self.ended = max([self.ended, *ends])
        latest = [(stage, *fill) for stage, fill in list(self._latest_fills.items())]
        fills = [*_drained(self._fills), *latest]
        return {
            "recording": self.number,
            "duration": self.since_start(self.ended),
            "resolution": self.resolution,
            "finished": self.is_finished,
            "activity": [self._activity(stage) for stage in list(self.starts)],
            "tracks": [track.news(now, running.get(track, [])) for track in changed],
            "fills": [[stage, self.since_start(time), *fill] for stage, time, *fill in fills],
            "decisions": list(_drained(self._decisions)),
        }

    def _activity(self, stage: int) -> list[int]:
        # Of the datasets that one call made, the last starts least often: once for each pass.
        passes = min(list(self.starts[stage].values()), default=0)
        return [stage, self.elements[stage], passes, self.threads[stage], stage in self.tuned]


def _drained(queue: deque[Item]) -> Iterator[Item]:
    for _ in range(len(queue)):
        yield queue.popleft()
