"""Sharing threads among parallel maps, by predicting what each would gain.

This is a simplified hill climb. TensorFlow offers one too, but its default
algorithm raises parallelism without regard to the CPU budget.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from reference_impl.pipeline.autotune.wait import expected_wait

# A thread has to save this share of a stage's time per element.
WORTHWHILE = 0.03
# Measurements are noisy, so this close to the CPU's limit is close enough.
SLACK = 1.15
# Waiting needs no core, so it is given threads to stay this far ahead of
# the cores. At an equal pace, they would often find nothing to work on.
HEADROOM = 2
# Handing an element from one Python thread to another takes about 0.07 ms.
# Below this many seconds for an element, a thread costs more than it saves.
TOO_QUICK = 0.00025


@dataclass(frozen=True)
class Budget:
    cores: int
    memory: int  # Bytes, for all tuned buffers together.
    threads: int  # For each stage.


@dataclass(frozen=True)
class Costs:
    """What one stage was measured to need, in seconds per call."""

    computing: float
    blocked: float  # On a disk or a network, which needs no core.
    consumer: float  # Between one request for an element and the next.
    element_bytes: float
    calls: int = 1  # How often it runs, against the other stages.

    @property
    def is_worth_a_thread(self) -> bool:
        return self.computing + self.blocked + self.consumer > TOO_QUICK

    def pace(self, threads: int) -> float:
        return (self.computing + self.blocked) / threads

    def time_per_element(self, threads: int) -> float:
        wait = expected_wait(self.pace(threads), self.consumer, threads)
        return self.consumer + wait


def hill_climb(stages: Sequence[Costs], budget: Budget) -> list[int]:
    """Start at one thread each. Add the most useful one until none is."""
    threads = [1] * len(stages)
    memory = sum(stage.element_bytes for stage in stages)
    # No number of threads can beat the cores all computing without pause.
    floor = sum(s.computing * s.calls for s in stages) / budget.cores
    while True:
        gains = {}
        for i, (stage, n) in enumerate(zip(stages, threads, strict=True)):
            now = stage.time_per_element(n)
            saved = now - stage.time_per_element(n + 1)
            pace = (stage.computing + HEADROOM * stage.blocked) / n
            if (
                saved > WORTHWHILE * now
                and pace * stage.calls > SLACK * floor
                and memory + stage.element_bytes <= budget.memory
                and n < budget.threads
            ):
                gains[i] = saved * stage.calls
        if not gains:
            return threads
        best = max(gains, key=gains.__getitem__)
        threads[best] += 1
        memory += stages[best].element_bytes
