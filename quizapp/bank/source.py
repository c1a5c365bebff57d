"""Finding `module:qualname` in the installed reference, by reading it and never importing it."""

import ast
import re
import textwrap
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

PACKAGE = "reference_impl"

Definition = ast.FunctionDef | ast.ClassDef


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
    if not (node := find_definition(module.body, match[2])):
        raise SourceError(f"{file} does not define {match[2]}.")
    first = min(each.lineno for each in [node, *node.decorator_list])
    code = textwrap.dedent("\n".join(text.split("\n")[first - 1 : node.end_lineno]))
    return Excerpt(f"{PACKAGE}/{file}", first, code, ast.get_docstring(module) or "")


def find_definition(body: list[ast.stmt], qualname: str) -> Definition | None:
    name, _, rest = qualname.partition(".")
    for node in body:
        if isinstance(node, Definition) and node.name == name:
            return find_definition(node.body, rest) if rest else node
    return None
