"""A command in a real pseudo-terminal of 80 by 24."""

import os
import pty
import select
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path
from typing import Self

QUIZAPP = str(Path(sys.executable).with_name("quizapp"))


class Terminal:
    def __init__(self, command: list[str], home: Path | None = None) -> None:
        self._ours, self._theirs = pty.openpty()
        termios.tcsetwinsize(self._theirs, (24, 80))
        ends = dict.fromkeys(("stdin", "stdout", "stderr"), self._theirs)
        environment = os.environ | ({"QUIZAPP_HOME": str(home)} if home else {})
        self.started = time.perf_counter()
        # Under nohup the command would ignore a hang-up too. A handler is not inherited.
        before = signal.signal(signal.SIGHUP, lambda *_: None)
        self.process = subprocess.Popen(command, env=environment, **ends)
        signal.signal(signal.SIGHUP, before)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
        os.close(self._theirs)

    def type(self, keys: bytes) -> float:
        os.write(self._ours, keys)
        return time.perf_counter()

    def read(self, patience: float) -> bytes:
        ready = select.select([self._ours], [], [], patience)[0]
        return os.read(self._ours, 2**16) if ready else b""

    def wait_for(self, *any_of: bytes) -> float:
        """Returns the time at which it appeared."""
        seen = b""
        while not any(words in seen for words in any_of):
            if not (more := self.read(60)):
                raise TimeoutError(f"{self.process.args} never showed {any_of}: {seen[-500:]!r}")
            seen += more
        return time.perf_counter()

    def settle(self, quiet: float = 0.15) -> None:
        while self.read(quiet):
            pass
