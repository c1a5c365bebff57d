"""Who reads what in the tf.data service.

Its workers run the pipeline, and trainers fetch the results. With the
policy OFF, each worker goes through all the files by itself. With DYNAMIC
they draw files from one queue at the dispatcher, which never hands a file
out twice, even if its worker is lost.

This models what TensorFlow documents, with no network and no buffers. The
workers take turns, where real ones race. The static policies are left out.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, Self

Files = Sequence[Sequence[Any]]  # The rows of each file.


class Job:
    """One pass. Each row goes to whichever trainer asks for it first."""

    def __init__(self, files: Files, policy: str, workers: int) -> None:
        if policy not in ("OFF", "DYNAMIC"):
            raise ValueError(f"{policy!r} is not OFF or DYNAMIC")
        self.files, self.policy = files, policy
        self.queue = iter(files)
        self.workers = [self._start_worker() for _ in range(workers)]
        self.turn = 0

    def _start_worker(self) -> Iterator[Any]:
        files = self.queue if self.policy == "DYNAMIC" else self.files
        return chain.from_iterable(files)

    def restart(self, worker: int) -> None:
        """The worker forgets its file, and its place in it."""
        self.workers[worker] = self._start_worker()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        for _ in self.workers:
            worker = self.workers[self.turn % len(self.workers)]
            self.turn += 1
            for row in worker:
                return row
        raise StopIteration


class Service:
    """Trainers that give the same job name share one pass."""

    def __init__(self, files: Files, workers: int) -> None:
        self.files, self.workers = files, workers
        self.named: dict[str, Job] = {}

    def job(self, policy: str, job_name: str | None = None) -> Job:
        job = Job(self.files, policy, self.workers)
        return self.named.setdefault(job_name, job) if job_name else job
