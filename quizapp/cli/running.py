"""`quizapp run` and `quizapp bench`."""

from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from quizapp.cli.output import Failure, WrongUsage, json_option, say, say_json, say_table
from quizapp.cli.target import find_demo, how_it_ended, set_option, target_argument, timeout_option
from quizapp.wording import duration

if TYPE_CHECKING:
    from quizapp.lab.benchmark import Benchmark
    from quizapp.lab.job import Job, Program
    from quizapp.lab.result import Result

BAR_WIDTH = 14
Report = dict[str, Any]


def _shared_options(command: Callable[..., None]) -> Callable[..., None]:
    for add in [
        json_option,
        timeout_option,
        set_option,
        click.option(
            "--backend",
            type=click.Choice(["reference", "tensorflow", "both"]),
            default="reference",
            show_default=True,
            help="What `import tensorflow` gives.",
        ),
        target_argument,
    ]:
        command = add(command)
    return command


def _jobs(
    task: Any, target: str, backend: Any, settings: tuple[str, ...], timeout: float
) -> list["Job[Program]"]:
    from quizapp.lab.job import Job, Program, tensorflow_is_installed
    from quizapp.lab.result import Limits

    demo = find_demo(target, settings)
    if task == "bench" and demo.trusted and not demo.has_variants:
        raise WrongUsage(f"{target} has nothing to time. Use `quizapp run {target}`.")
    if backend != "reference" and not tensorflow_is_installed():
        raise Failure('TensorFlow is not installed. In the checkout: pip install ".[tensorflow]"')
    backends: list[Any] = ["reference", "tensorflow"] if backend == "both" else [backend]
    return [
        Job(Program(demo.code, str(demo.path), each, task), Limits(seconds=timeout))
        for each in backends
    ]


def _finish(reports: list[Report], as_json: bool) -> None:
    ok = all(report["ok"] for report in reports)
    if as_json:
        both = {"tensorflow": reports[1]} if len(reports) > 1 else {}
        say_json(reports[0] | both)
    raise SystemExit(0 if ok else 1)


def _say_ending(job: "Job[Program]", result: "Result") -> None:
    unfinished = any(text and text[-1] != "\n" for text in (result.stdout, result.stderr))
    say("\n" * unfinished + f"[{job.program.backend}] {result.summary}", err=True)


@click.command()
@_shared_options
def run(as_json: bool, **request: Any) -> None:
    """Run a demo, or a TensorFlow program of your own."""
    reports = []
    for job in _jobs("run", **request):
        if as_json:
            result = job.run()
        else:
            result = job.run(lambda channel, text: say(text, err=channel == "stderr", end=""))
            _say_ending(job, result)
        reports.append(how_it_ended(job.program.backend, result) | {"stdout": result.stdout})
    if len(reports) > 1:
        reports[0]["same_stdout"] = same = reports[0]["stdout"] == reports[1]["stdout"]
        if not as_json:
            say(f"The back ends printed {'the same' if same else 'different'} output.", err=True)
    _finish(reports, as_json)


@click.command()
@_shared_options
def bench(as_json: bool, **request: Any) -> None:
    """Time a demo's variants against its baseline."""
    from quizapp.lab.benchmark import Benchmark

    reports = []
    for job in _jobs("bench", **request):
        benchmark, result = Benchmark(), job.run()
        benchmark.feed(result.stdout)
        if not as_json:
            if not result.ok:
                say(result.stderr, err=True, end="")
            _say_bars(benchmark)
            _say_ending(job, result)
        figures = {
            "ok": result.ok and benchmark.elements_agree,
            "workload": benchmark.workload,
            "rounds": benchmark.rounds,
            "variants": [asdict(variant) for variant in benchmark.variants],
        }
        reports.append(how_it_ended(job.program.backend, result) | figures)
    _finish(reports, as_json)


def _say_bars(benchmark: "Benchmark") -> None:
    if not (variants := benchmark.variants):
        return
    longest = max(variant.median_s for variant in variants)
    rows = [
        (
            variant.name,
            "█" * max(round(BAR_WIDTH * variant.median_s / longest), 1),
            duration(variant.median_s),
            f"±{variant.spread:.0%}",
            variant.conclusion,
        )
        for variant in variants
    ]
    say_table(["Variant", "Time", "Median", "Spread", "Speed-up"], rows)
    say("\n" + "\n".join(benchmark.notes))
