"""The task `record`: run a program, or each of its variants, and report what its stages do."""

from time import perf_counter
from types import ModuleType

from quizapp.lab.child.events import Report
from quizapp.lab.child.program import Request, execute, load
from quizapp.lab.child.recording.recorder import Recorder
from quizapp.lab.child.recording.sites import origin_of
from reference_impl.api.data.dataset import Dataset

DRAIN_SECONDS = 3.0


def perform(request: Request, report: Report) -> None:
    recorder = Recorder(report)
    recorder.start()
    try:
        if request["options"].get("variants"):
            for name, build in load(request).VARIANTS.items():
                recorder.begin_variant(str(name))
                for _ in build():
                    pass
        else:
            program = execute(request["code"], request["filename"], "__main__")
            if not recorder.logs:
                _drain_last_dataset(program, recorder.report)
    finally:
        recorder.stop()


def _drain_last_dataset(program: ModuleType, report: Report) -> None:
    """A file may only build its pipeline, for other code to import."""
    made = [
        (origin.site.id, name, value)
        for name, value in vars(program).items()
        if isinstance(value, Dataset) and (origin := origin_of(value))
    ]
    if made:
        _, name, dataset = max(made, key=lambda each: each[0])
        report("drained", name=name)
        deadline = perf_counter() + DRAIN_SECONDS
        for _ in dataset:
            if perf_counter() > deadline:
                break
