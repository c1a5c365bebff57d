"""Running a job on a thread, so that a screen can collect its output a frame at a time."""

import queue
import threading
from typing import Any, Generic

from textual.content import Content
from textual.widgets import Static

from quizapp.lab.job import Channel, Job, Task
from quizapp.lab.result import Ending, Limits, Result
from quizapp.ui.text import plain
from quizapp.ui.widgets import AppScreen


class Runner(Generic[Task]):
    def __init__(self, program: Task, limits: Limits) -> None:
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


class JobScreen(AppScreen):
    """A screen that runs one job at a time, and has a line `#state` to say how that is going."""

    def __init__(self) -> None:
        super().__init__()
        self.runner: Runner[Any] | None = None

    def start_job(self, program: Task, limits: Limits) -> None:
        self.action_stop()
        self.runner = Runner(program, limits)
        self._poller = self.set_interval(1 / 30, self._poll)
        self.show_state(plain("● Running…", "$text-warning"))

    def show_output(self, program: Any, text: str) -> None:
        raise NotImplementedError

    def show_result(self, program: Any, result: Result) -> None:
        raise NotImplementedError

    def show_state(self, state: Content) -> None:
        self.query_one("#state", Static).update(state)

    def show_ending(self, result: Result) -> None:
        if result.ok:
            self.show_state(plain(f"✓ {result.summary}", "$text-success"))
        elif result.ending is Ending.CANCELLED:
            self.show_state(plain(f"■ {result.summary}", "$text-warning"))
        else:
            self.show_state(plain(f"✗ {result.summary}", "$text-error"))

    def action_stop(self) -> None:
        if self.runner:
            self.runner.stop()
            self._poll()

    def action_back(self) -> None:
        self.app.go_back()

    def on_unmount(self) -> None:
        if self.runner:
            self.runner.stop()

    def _poll(self) -> None:
        if not (runner := self.runner):
            return
        outcome = runner.outcome  # Read first: all the output is in by the time it is set.
        if fresh := runner.new_output():
            self.show_output(runner.program, fresh)
        if not outcome:
            return
        self.runner = None
        self._poller.stop()
        if isinstance(outcome, OSError):
            self.show_state(plain(f"✗ The program could not be started: {outcome}", "$text-error"))
        else:
            self.show_result(runner.program, outcome)
        self.refresh_bindings()
