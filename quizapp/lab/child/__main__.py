"""Read one request from standard input, and carry it out."""

import json
import linecache
import os
import sys
import types
import warnings

from quizapp.lab.child import confine
from quizapp.lab.child.events import reporter
from quizapp.lab.child.redirect import point_tensorflow_at_reference
from quizapp.lab.child.tracebacks import print_error


def execute(code: str, filename: str, module_name: str) -> types.ModuleType:
    """Run `code` as `python filename` would, although it may have been edited since."""
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    module = sys.modules[module_name] = types.ModuleType(module_name)
    module.__file__ = filename
    sys.argv = [filename]
    if os.path.isfile(filename):
        sys.path.insert(0, os.path.dirname(filename))
    try:
        compiled = compile(code, filename, "exec")
    except SyntaxError as error:  # Python has quoted the line from the file on disk.
        error.text = linecache.getline(filename, error.lineno or 0)
        raise
    exec(compiled, vars(module))
    return module


def main() -> None:
    request = json.loads(sys.stdin.buffer.readline())
    confine.end_with_parent()
    confine.set_limits(request["seconds"])
    warnings.formatwarning = lambda message, category, *_, **__: f"{category.__name__}: {message}\n"
    if request.get("backend") == "reference":
        point_tensorflow_at_reference()
    try:
        if request["task"] == "run":
            execute(request["code"], request["filename"], "__main__")
        elif request["task"] == "bench":
            from quizapp.lab.child.timing import benchmark

            report = reporter()
            benchmark(execute(request["code"], request["filename"], "demo"), report)
        else:
            from quizapp.lab.child.inspection import inspect

            inspect(request["paths"], request["samples"], request["everything"], reporter())
    except Exception as error:
        print_error(error)
        sys.exit(1)


if __name__ == "__main__":
    main()
