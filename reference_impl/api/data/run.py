"""What all the stages of one iteration share: options, state, a tuner."""

import os
from collections.abc import Callable
from functools import cached_property
from typing import Any

from reference_impl.api.data.options import Options
from reference_impl.graph.tracing import Trace
from reference_impl.pipeline.autotune.hill_climb import Budget
from reference_impl.pipeline.autotune.tuner import Tuner

AUTOTUNE = -1

# Threads for one stage, unless the options give a pool size.
MOST_THREADS = 256
MOST_TUNED_THREADS = 16


class Run:
    def __init__(self, options: Options) -> None:
        self.autotune = options.autotune
        self.tuning = options.autotune.enabled is not False
        self.in_order = options.deterministic is not False
        size = options.threading.private_threadpool_size
        self.pool_size = usable_cores() if size == 0 else size
        self.traces: dict[Trace, Trace] = {}

    def function(self, trace: Trace) -> Callable[..., Any]:
        """Seeded random ops restart per iterator, not per `repeat`."""
        if trace not in self.traces:
            self.traces.setdefault(trace, trace.restarted())
        return self.traces[trace].replay

    def threads(self, asked_for: int) -> int:
        if asked_for == AUTOTUNE:  # Tuning is off.
            return self.pool_size or usable_cores()
        return min(asked_for, self.pool_size or MOST_THREADS)

    @cached_property
    def tuner(self) -> Tuner:
        import psutil  # Slow to import, and only tuning needs it.

        spare_memory = psutil.virtual_memory().available // 2
        budget = Budget(
            cores=self.autotune.cpu_budget or usable_cores(),
            memory=self.autotune.ram_budget or spare_memory,
            threads=self.pool_size or MOST_TUNED_THREADS,
        )
        return Tuner(budget)


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
