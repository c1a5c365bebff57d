"""Time from starting a new process to seeing its first words, against a rival run in turns."""

import os
import pty
import select
import signal
import subprocess
import sys
import termios
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from quizapp.bank.demo import built_in_paths

QUIZAPP = str(Path(sys.executable).with_name("quizapp"))
BARE_APP = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    def compose(self):
        yield Static("Hello there")

Bare().run()
"""

Command = tuple[list[str], bytes]


def seconds_until(command: list[str], words: bytes) -> float:
    """In a real pseudo-terminal of 80 by 24."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        try:
            seen = b""
            while words not in seen:
                if not select.select([ours], [], [], 60)[0]:
                    raise TimeoutError(f"{command} never showed {words!r}: {seen[-500:]!r}")
                seen += os.read(ours, 2**16)
            return time.perf_counter() - started
        finally:
            process.send_signal(signal.SIGKILL)
            os.close(ours)
            os.close(theirs)


def medians_in_turn(rounds: int, *commands: Command) -> list[float]:
    # The first round is dropped: it only fills the operating system's file cache.
    times = [[seconds_until(*command) for command in commands] for _ in range(rounds + 1)][1:]
    return [median(column) for column in zip(*times, strict=True)]


def first_question() -> Iterator[tuple[bool, str]]:
    ours, bare = medians_in_turn(
        15,
        ([QUIZAPP, "practice"], b"Every epoch decodes"),
        ([sys.executable, "-c", BARE_APP], b"Hello there"),
    )
    figures = f"{ours:.2f} s, bare Textual app {bare:.2f} s"
    yield ours <= 1.5 * bare, f"first question: {figures}: {ours / bare:.2f}x (at most 1.5x)"


def first_output() -> Iterator[tuple[bool, str]]:
    for demo, words in [("tfrecord", b"record 1"), ("min-pool", b"1 2 3")]:
        ours, theirs = medians_in_turn(
            7,
            ([QUIZAPP, "run", demo], words),
            ([sys.executable, str(built_in_paths()[demo])], words),
        )
        figures = f"{ours:.2f} s, TensorFlow {theirs:.2f} s: {theirs / ours:.1f}x sooner"
        yield theirs >= 10 * ours, f"first output of {demo}: {figures} (at least 10x)"
