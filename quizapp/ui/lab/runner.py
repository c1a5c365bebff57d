"""Running a job on a thread, so that the screen can collect its output a frame at a time."""

import queue
import threading
from typing import Generic

from quizapp.lab.job import Channel, Job, Task
from quizapp.lab.result import Limits, Result

# Less output than on the command line: all of it has to be laid out on the screen.
LIMITS = Limits(characters=100_000, lines=2_000)


class Runner(Generic[Task]):
    def __init__(self, program: Task, limits: Limits = LIMITS) -> None:
        self.program: Task = program
        self.outcome: Result | OSError | None = None
        self._job: Job[Task] = Job(program, limits, merge_output=program.task == "run")
        self._output: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="quizapp lab")
        self._thread.start()

    def _run(self) -> None:
        try:
            self.outcome = self._job.run(self._on_output)
        except OSError as error:
            self.outcome = error

    def _on_output(self, channel: Channel, text: str) -> None:
        if channel == "stdout":
            self._output.put(text)

    def new_output(self) -> str:
        return "".join(self._output.get() for _ in range(self._output.qsize()))

    def stop(self) -> None:
        """Returns once the child process has gone."""
        self._job.cancel()
        self._thread.join()
