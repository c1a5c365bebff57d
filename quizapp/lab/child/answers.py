"""The task `prove`: run one part of a question's proof, and report what came of it."""

import contextlib
import io
from collections.abc import Iterator
from itertools import permutations
from typing import Any

from quizapp.lab.child.events import Report
from quizapp.lab.child.program import Request, execute
from reference_impl.failures import Unsupported


def perform(request: Request, report: Report) -> None:
    part = request["options"]
    try:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            scope = vars(execute(request["code"], request["filename"], "__main__"))
        truths = [bool(_evaluate(check, scope)) for check in part.get("checks", [])]
        value = str(_evaluate(part["value"], scope)) if part.get("value") else ""
        orders = list(_orders(part["steps"], part["works"], scope)) if part.get("works") else []
    except Unsupported as refusal:
        report("refused", why=str(refusal).partition(" To run this")[0])
    else:
        report("ran", printed=printed.getvalue(), truths=truths, value=value, orders=orders)


def _evaluate(expression: str, scope: dict[str, Any]) -> Any:
    return eval(f"({expression}\n)", scope)


def _orders(steps: list[str], works: str, scope: dict[str, Any]) -> Iterator[tuple[str, ...]]:
    """The arrangements that work. One that raises an error does not, but some must not raise."""
    errors, arrangements = [], list(permutations(steps))
    for order in arrangements:
        scope["steps"] = [_evaluate(step, scope) for step in order]
        try:
            if _evaluate(works, scope):
                yield order
        except Unsupported:
            raise
        except Exception as error:
            errors.append(error)
    if len(errors) == len(arrangements):
        raise errors[0]
