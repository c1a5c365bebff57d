"""The sweeps that are meant to teach have to show their effect on two cores."""

import json
import subprocess
from collections.abc import Iterator

from startup import QUIZAPP

# The demo, its knob, a poor value, a good one, and the least gain from one to the other.
LESSONS = [
    ("parallel-map", "calls", 1, 4, 1.4),
    ("prefetch-depth", "depth", 0, 8, 1.5),
    ("batch-size", "size", 1, 256, 5.0),
]
LONGEST = 15


def teaching_sweeps() -> Iterator[tuple[bool, str]]:
    for demo, knob, poor, good, least in LESSONS:
        report = json.loads(subprocess.check_output([QUIZAPP, "sweep", demo, knob, "--json"]))
        rates = {point["value"]: point["per_s"] for point in report["points"]}
        gain, seconds = rates[good] / rates[poor], report["seconds"]
        figures = f"{demo}: {knob} {good} is {gain:.2f}x {knob} {poor} (at least {least}x)"
        if tuned := report["autotune"]:
            figures += f"; AUTOTUNE chose {tuned['choices'][0]['value']}"
        met = gain >= least and seconds <= LONGEST
        yield met, f"{figures}; {seconds:.1f} s (at most {LONGEST} s)"
