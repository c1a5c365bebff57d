"""Kill the real app while answers pour in, and look for each one whose feedback had shown."""

import json
import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

from terminal import QUIZAPP, Terminal

from quizapp.storage.store import Store

KILLS = 100
BANK = {
    "id": "many",
    "title": "Many",
    "questions": [
        {
            "id": f"q{n}",
            "prompt": "Pick one.",
            "choices": [{"text": "a", "correct": True}, {"text": "b"}],
            "explanation": f"Seen{n}Seen",
        }
        for n in range(3000)
    ],
}


def kills() -> Iterator[tuple[bool, str]]:
    rng, shown, lost, mid_write = Random(0), set(), set(), 0
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "banks").mkdir()
        (home / "banks" / "many.yaml").write_text(json.dumps(BANK))
        for _ in range(KILLS):
            shown |= answer_until_killed(home, rng.uniform(0, 0.6))
            mid_write += (home / "progress.db-journal").exists()
            with closing(Store(home / "progress.db")) as store:  # Which checks it for damage.
                lost |= shown - {question for _, question, _ in store.latest_results()}
    figures = f"{len(shown)} answers acknowledged, {len(lost)} lost"
    yield bool(shown) and not lost, f"{KILLS} kills, {mid_write} inside a write: {figures}"


def answer_until_killed(home: Path, seconds: float) -> set[str]:
    with Terminal([QUIZAPP, "practice", "many"], home) as terminal:
        end, seen = terminal.wait_for(b"1 of ") + seconds, b""
        typed = 0.0
        while (now := time.perf_counter()) < end:
            if now > typed + 0.03:
                typed = terminal.type(b"1\r")
            seen += terminal.read(min(end - now, 0.005))
        terminal.process.kill()
        while more := terminal.read(0.02):
            seen += more
    return {f"q{number.decode()}" for number in re.findall(rb"Seen(\d+)Seen", seen)}
