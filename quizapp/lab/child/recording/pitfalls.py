"""Mistakes that a pipeline's structure gives away."""

from quizapp.lab.child.events import Report
from reference_impl.api.data.recipe import Recipe


class Pitfalls:
    def __init__(self, report: Report) -> None:
        self._report = report

    def made(self, dataset: Recipe) -> None:
        """The program has made `dataset`."""

    def iterated(self, dataset: Recipe) -> None:
        """The program is starting a pass over `dataset`."""

    def finish(self) -> None:
        """The program has ended."""
