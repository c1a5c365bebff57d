"""The task `prove`: run a question's proof, and report which of its choices came out true."""

import contextlib
import io
import os
import tempfile

from quizapp.lab.child.events import Report
from quizapp.lab.child.program import Request, execute
from reference_impl.failures import Unsupported


def perform(request: Request, report: Report) -> None:
    os.chdir(tempfile.gettempdir())  # This job's own, so a proof may write files.
    try:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            scope = vars(execute(request["code"], request["filename"], "__main__"))
        truths = [bool(eval(f"({check}\n)", scope)) for check in request["options"]["checks"]]
    except Unsupported as refusal:
        report("refused", why=str(refusal).partition(" To run this")[0])
    else:
        report("ran", printed=printed.getvalue(), truths=truths)
