"""Running one part of a question's proof, and reporting what came of it."""

import atexit
import contextlib
import io
import os
from collections.abc import Callable, Iterator
from itertools import permutations
from tempfile import TemporaryFile
from threading import Event
from typing import Any

from quizapp.runner.child.events import Report
from quizapp.runner.child.program import Request, execute


def perform(request: Request, report: Report) -> None:
    # Tearing TensorFlow down takes longer than most proofs. This runs after its exit handlers.
    part, reported = request["options"], Event()
    atexit.register(lambda: os._exit(0) if reported.is_set() else None)
    try:
        scope, printed = _run(request["code"], request["filename"])
        outputs = [_run(code, f"<{at}>")[1] for at, code in enumerate(part.get("variants", []))]
        truths = [_evaluate(check, scope, _truth) for check in part.get("checks", [])]
        value = _evaluate(part["value"], scope, _text) if part.get("value") else ""
        orders = list(_orders(part["steps"], part["works"], scope)) if part.get("works") else []
    except BadExpression as fault:
        report("ran", fault=str(fault))
    else:
        report("ran", printed=printed, truths=truths, value=value, orders=orders, outputs=outputs)
    reported.set()


def _run(code: str, filename: str) -> tuple[dict[str, Any], str]:
    """TensorFlow's `tf.print` goes past `sys.stdout`, straight to its file descriptor."""
    file = TemporaryFile(buffering=0)  # noqa: SIM115 - A check may still print to it.
    stream = io.TextIOWrapper(file, "utf-8", "backslashreplace", "\n", write_through=True)
    os.dup2(file.fileno(), 1)
    try:
        with contextlib.redirect_stdout(stream):
            scope = vars(execute(code, filename, "__main__"))
    finally:
        os.dup2(2, 1)
    file.seek(0)
    return scope, file.read().decode(errors="replace")


class BadExpression(Exception):
    pass


def _evaluate(expression: str, scope: dict[str, Any], read: Callable[[Any], Any]) -> Any:
    try:
        return read(eval(f"({expression}\n)", scope))
    except Exception as error:
        cause = f"{type(error).__name__}: {error}".splitlines()[0]
        raise BadExpression(f"{expression.strip()[:60]!r} raised {cause}") from None


def _truth(value: Any) -> bool:
    """A function that was not called would always be true, and one with no `return` false."""
    if value is None or callable(value):
        raise TypeError(f"it gives {'None' if value is None else 'a function'}, not true or false")
    return bool(value)


def _text(value: Any) -> str:
    """A scalar tensor stands for its value."""
    if hasattr(value, "numpy") and value.shape.rank == 0:
        value = value.numpy()
        return value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    return str(value)


def _orders(steps: list[str], works: str, scope: dict[str, Any]) -> Iterator[tuple[str, ...]]:
    """The arrangements that work. One that raises an error does not, but some must not raise."""
    errors, arrangements = [], list(permutations(steps))
    for order in arrangements:
        scope["steps"] = [_evaluate(step, scope, lambda value: value) for step in order]
        try:
            if _evaluate(works, scope, _truth):
                yield order
        except BadExpression as error:
            errors.append(error)
    if len(errors) == len(arrangements):
        raise errors[0]
