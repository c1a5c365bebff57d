"""Ordinary stages, wrapped from outside so that a tuner can watch them."""

from collections.abc import Callable, Hashable
from time import perf_counter, thread_time

from reference_impl.kernels.arrays import size_in_bytes
from reference_impl.pipeline.autotune.hill_climb import TOO_QUICK
from reference_impl.pipeline.autotune.meter import Meter
from reference_impl.pipeline.autotune.prefetch_depth import PrefetchDepth
from reference_impl.pipeline.autotune.tuner import Tuner
from reference_impl.pipeline.prefetch import Prefetch
from reference_impl.pipeline.stage import Element, Stage

Function = Callable[[Element], Element]

# Calls too quick for a thread are too quick to time each one. A prime keeps
# the samples from falling in step with the ends of batches.
SAMPLE_EVERY = 61


class TunedThreads(Stage):
    """`build` makes a stage from a function and a number of threads."""

    def __init__(
        self,
        build: Callable[[Function, Callable[[], int]], Stage],
        function: Function,
        tuner: Tuner,
        key: Hashable,
        name: str,
    ) -> None:
        meter = tuner.meters.setdefault(key, Meter(name))

        def timed(element: Element) -> Element:
            if self.unwatched:
                return function(element)
            started, started_cpu = perf_counter(), thread_time()
            result = function(element)
            computing = thread_time() - started_cpu
            elapsed, size = perf_counter() - started, size_in_bytes(result)
            tuner.record_call(meter, elapsed, computing, size)
            return result

        super().__init__(build(timed, lambda: meter.threads))
        self.meter = meter
        self.delivered_at: float | None = None
        self.was_quick = False
        self.unwatched = 0  # How many more requests go untimed.

    def __next__(self) -> Element:
        if self.unwatched > 1:
            self.unwatched -= 1
            return next(self.upstream)
        self.unwatched, asked_at = 0, perf_counter()
        if self.delivered_at is not None:
            self.meter.gaps.append(asked_at - self.delivered_at)
            self.delivered_at = None
            if self.was_quick and not self.meter.threads:
                self.unwatched = SAMPLE_EVERY - 1
                return next(self.upstream)
        element = next(self.upstream)
        self.delivered_at = perf_counter()
        self.was_quick = self.delivered_at - asked_at < TOO_QUICK
        return element


class TunedPrefetch(Stage):
    def __init__(self, upstream: Stage, tuner: Tuner, key: Hashable) -> None:
        depth = tuner.depths.setdefault(key, PrefetchDepth())
        self.prefetch = Prefetch(upstream, lambda: depth.depth)
        super().__init__(self.prefetch)
        self.tuner = tuner
        self.depth = depth
        self.largest = 0

    def __next__(self) -> Element:
        buffered = self.prefetch.buffered()
        element = next(self.prefetch)
        self.largest = max(self.largest, size_in_bytes(element))
        self.tuner.record_request(self.depth, buffered, self.largest)
        return element
