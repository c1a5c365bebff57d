"""Refusing the Python that TensorFlow's AutoGraph would rewrite.

Before it traces a function, TensorFlow turns `if`, `while`, `for`, `int()`
and `range()` on tensors into ops. A symbolic tensor refuses those by
itself. But an eager tensor from outside the function has a value, so plain
Python would go ahead, take one branch only, and give another result.
"""

import sys
from collections.abc import Callable, Iterator
from typing import Any

from reference_impl.failures import Unsupported
from reference_impl.graph.op import executing_eagerly, open_tapes
from reference_impl.graph.tensor import EagerTensor

LIBRARIES = ("reference_impl.", "numpy.")  # AutoGraph leaves these alone.


def _rows(tensor: Any) -> Iterator[EagerTensor]:
    """Under a tape, rows are taken with an op, so that they have slopes."""
    rows = range(len(tensor))
    if open_tapes():
        return (tensor[i] for i in rows)
    return (EagerTensor(tensor._array[i, ...]) for i in rows)


def _refused_in_a_trace(method: Callable[[Any], Any]) -> Callable[..., Any]:
    def guarded(tensor: EagerTensor) -> Any:
        if not executing_eagerly():
            caller = sys._getframe(1).f_globals.get("__name__", "")
            if not caller.startswith(LIBRARIES):
                raise Unsupported(
                    "AutoGraph, which TensorFlow applies to `if`, `while`, "
                    "`for`, int(), float() and range() on an eager tensor "
                    "in a traced function. Its .numpy() is a plain value"
                )
        return method(tensor)

    return guarded


def install() -> None:
    EagerTensor.__iter__ = _rows  # type: ignore[method-assign]
    for name in (
        "__bool__",
        "__iter__",
        "__int__",
        "__float__",
        "__index__",
    ):
        method = getattr(EagerTensor, name)
        setattr(EagerTensor, name, _refused_in_a_trace(method))
