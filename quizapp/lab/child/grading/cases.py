"""What an exercise's `checks.py` is written in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from quizapp.lab.child.grading.values import MOST_ELEMENTS, Mistake


@dataclass(frozen=True)
class Case:
    """One check. `run` is given the learner's module, and returns the actual value.

    Without `run`, `input` is evaluated, so what is shown is exactly what ran.
    """

    name: str
    input: str
    expected: Any  # A value, a `Such` or a `Raises`.
    run: Callable[[Any], Any] | None = None
    note: str = ""  # Shown if the value is wrong.

    def actual(self, work: Any) -> Any:
        if self.run:
            return self.run(work)
        return eval(self.input, vars(work) | {"endless": endless, "first": first})


@dataclass(frozen=True)
class Such:
    """Any value for which `holds` is true."""

    description: str
    holds: Callable[[Any], bool]


@dataclass(frozen=True)
class Raises:
    error: type[Exception]


def between(low: float, high: float) -> Such:
    return Such(f"from {low} to {high}", lambda value: low <= value <= high)


def at_least(low: float) -> Such:
    return Such(f"at least {low}", lambda value: value >= low)


def endless() -> Iterator[int]:
    """0, 1, 2 and so on. Reading it all fails at once, instead of filling the memory."""
    yield from range(MOST_ELEMENTS)
    raise Mistake(f"read {MOST_ELEMENTS:,} elements of an endless input, and asked for more")


def first(count: int, elements: Any) -> list[Any]:
    return list(islice(elements, count))
