"""Finding `module:qualname` in the installed reference, by reading it and never importing it."""

import ast
import re
import textwrap
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

PACKAGE = "reference_impl"


class SourceError(LookupError):
    pass


@dataclass(frozen=True)
class Excerpt:
    file: str
    line: int
    code: str
    idea: str  # The docstring that the module opens with.


def find_source(link: str) -> Excerpt:
    match = re.fullmatch(rf"{PACKAGE}((?:\.\w{{1,60}}){{1,6}}):([\w.]+)", link)
    if not match:
        raise SourceError(f"{link!r} is not of the form {PACKAGE}.module:function.")
    spec = find_spec(PACKAGE)
    assert spec and spec.origin
    root, name = Path(spec.origin).parent, match[1][1:].replace(".", "/")
    file = f"{name}/__init__.py" if (root / name).is_dir() else f"{name}.py"
    path = root / file
    if not path.is_file():
        raise SourceError(f"The reference has no file {file}.")

    text = path.read_text(encoding="utf-8")
    module = ast.parse(text)
    body = module.body
    for name in match[2].split("."):
        named = [
            n for n in body if isinstance(n, ast.FunctionDef | ast.ClassDef) and n.name == name
        ]
        if not named:
            raise SourceError(f"{file} does not define {match[2]}.")
        node, body = named[0], named[0].body
    first = min(each.lineno for each in [node, *node.decorator_list])
    code = textwrap.dedent("\n".join(text.split("\n")[first - 1 : node.end_lineno]))
    return Excerpt(f"{PACKAGE}/{file}", first, code, ast.get_docstring(module) or "")
