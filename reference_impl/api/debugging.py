"""Printing and checking values each time that a graph runs.

Python's `print` and `assert` act once, while a function is traced. These
are ops with an effect, so they stay in the graph and meet every element.
"""

import pprint
import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from reference_impl.api import elementwise
from reference_impl.api.arguments import BOOL, doomed, require
from reference_impl.api.broadcasting import Function
from reference_impl.api.reductions import reduce_all
from reference_impl.failures import InvalidArgumentError, Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.convert import Readable, convert_to_tensor
from reference_impl.graph.op import Op, executing_eagerly
from reference_impl.graph.specs import Composite
from reference_impl.graph.static import static_value
from reference_impl.graph.structure import map_structure
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels.arrays import Array
from reference_impl.kernels.summarize import raw
from reference_impl.kernels.summarize import summarize as as_text


class _Gap:
    """Stands for a tensor while the text around it is laid out."""

    def __repr__(self) -> str:
        return "\0gap"  # As wide as TensorFlow's, so lines break alike.


def _template(inputs: Sequence[Any], sep: str) -> tuple[str, list[Tensor]]:
    """Text with a `{}` for each tensor. Other values are frozen into it."""
    tensors = []

    def set_aside(leaf: Any) -> Any:
        if isinstance(leaf, Composite):
            raise Unsupported(f"tf.print of a {type(leaf).__name__}")
        if not isinstance(leaf, Tensor | Readable):
            return leaf
        tensors.append(convert_to_tensor(leaf))
        return _Gap()

    def laid_out(value: Any) -> str:
        if isinstance(value, str):
            return _literal(value)
        text = pprint.pformat(map_structure(set_aside, value))
        return _literal(text).replace(repr(_Gap()), "{}")

    return _literal(sep).join(map(laid_out, inputs)), tensors


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _is_one_string(x: Tensor) -> bool:
    return x.dtype is dtypes.string and x.shape.rank == 0


def _print(
    *arrays: Array, template: str, edge: int | None, stream: str
) -> list[Array]:
    if edge is None:
        shown = [arrays[0].item()]
    else:
        shown = [raw(as_text(x, edge)) for x in arrays]
    texts = [each.decode(errors="replace") for each in shown]
    print(template.format(*texts), end="", file=getattr(sys, stream))
    return []


PRINT = Op("PrintV2", _print, lambda *_, **__: [], stateful=True)


def print_(*inputs: Any, **kwargs: Any) -> Any:
    """Like `print`, but to standard error unless `output_stream` is set."""
    stream = kwargs.pop("output_stream", sys.stderr)
    edge = kwargs.pop("summarize", 3)
    sep, end = kwargs.pop("sep", " "), kwargs.pop("end", "\n")
    if unknown := set(kwargs) - {"name"}:
        raise ValueError(f"tf.print has no argument {unknown.pop()!r}")
    if stream not in (sys.stdout, sys.stderr):
        raise Unsupported("tf.print to a log or a file")
    if edge is None or not (edge == -1 or edge > 0):
        raise Unsupported(f"tf.print with summarize={edge}")
    template, tensors = _template(inputs, sep)
    if template == "{}" and _is_one_string(tensors[0]):
        edge = None  # On its own, a string is shown without quotes.
    return PRINT.perform(
        *tensors,
        template=template + _literal(end),
        edge=edge,
        stream="stdout" if stream is sys.stdout else "stderr",
    )


def _check(condition: Array, *data: Array, edge: int) -> list[Array]:
    if condition.ndim:
        raise InvalidArgumentError("The condition must be a scalar")
    if not condition:
        shown = [
            x.item().decode(errors="replace")
            if x.dtype == object and not x.ndim
            else np.array2string(x, threshold=2 * edge, edgeitems=edge)
            for x in data
        ]
        raise InvalidArgumentError(" ".join(["Assertion failed:", *shown]))
    return []


def _check_rule(condition: Tensor, *data: Tensor, edge: int) -> list[Any]:
    require(BOOL, condition)
    return []


ASSERT = Op("Assert", _check, _check_rule, stateful=True)


def Assert(
    condition: Any, data: Any, summarize: Any = None, name: str | None = None
) -> Any:
    if executing_eagerly():
        condition = bool(condition)
    edge = 3 if summarize is None else summarize
    tensors = map(convert_to_tensor, [condition, *data])
    return ASSERT.perform(*tensors, edge=sys.maxsize if edge < 0 else edge)


def _assertion(compare: Function, sign: str) -> Callable[..., Any]:
    def function(
        x: Any,
        y: Any,
        message: Any = None,
        summarize: Any = None,
        name: str | None = None,
    ) -> Any:
        x, y = convert_to_tensor(x), convert_to_tensor(y)
        holds = reduce_all(compare(x, y))
        data = [f"x {sign} y is not true everywhere. x =", x, "and y =", y]
        if message is not None:
            data.insert(0, message)
        known = static_value(holds)
        if not executing_eagerly() and known is not None and not known:
            raise doomed(f"x {sign} y is never true here")
        return Assert(holds, data, summarize)

    return function


assert_equal = _assertion(elementwise.equal, "==")
assert_less = _assertion(elementwise.less, "<")
assert_less_equal = _assertion(elementwise.less_equal, "<=")
assert_greater = _assertion(elementwise.greater, ">")
assert_greater_equal = _assertion(elementwise.greater_equal, ">=")
