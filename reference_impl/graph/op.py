"""An op is declared once, and serves both ways of running.

Its `rule` checks the inputs and gives the output's dtype and static shape.
Its `kernel` computes the value on NumPy arrays. An eager call does both at
once. While a function is traced, a call applies only the rule, and leaves
a node in the graph for the kernel to be run from later.

Its `gradient` is called as `gradient(upstream, output, *inputs, **attrs)`
and gives a tensor or None for each input. It is written in ops, so it works
both ways too. If the rule gives a list, `upstream` and `output` are lists.
"""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from reference_impl.failures import InvalidArgumentError, Unsupported
from reference_impl.graph.dtypes import BY_NUMPY
from reference_impl.graph.shape import TensorShape
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import EagerTensor, SymbolicTensor, Tensor
from reference_impl.kernels.arrays import Array, strings

if TYPE_CHECKING:
    from reference_impl.graph.tape import Tape


@dataclass(frozen=True)
class Op:
    name: str
    kernel: Callable[..., Any]
    rule: Callable[..., TensorSpec | list[TensorSpec]]
    stateful: bool = False  # It has an effect, or may differ on each run.
    gradient: Callable[..., Sequence[Tensor | None]] | None = None

    def __call__(self, *inputs: Tensor, **attrs: Any) -> Tensor:
        (output,) = self.outputs(*inputs, **attrs)
        return output

    def outputs(self, *inputs: Tensor, **attrs: Any) -> Sequence[Tensor]:
        outputs: Sequence[Tensor]
        if graph := current_graph():
            outputs = graph.add(self, inputs, attrs)
        else:
            arrays = [value_of(tensor) for tensor in inputs]
            self.check(inputs, attrs)
            outputs = [EagerTensor(each) for each in self.run(arrays, attrs)]
        for tape in open_tapes():
            tape.record(self, inputs, attrs, outputs)
        return outputs

    def check(self, inputs: Sequence[Tensor], attrs: dict[str, Any]) -> None:
        """Apply the rule to values. Now a complaint is a runtime error."""
        try:
            self.rule(*inputs, **attrs)
        except (TypeError, ValueError) as error:
            raise InvalidArgumentError(f"{self.name}: {error}") from None

    def run(self, arrays: list[Array], attrs: dict[str, Any]) -> list[Array]:
        with np.errstate(all="ignore"):  # 1/0 is inf, with no warning.
            return self.compute(arrays, attrs)

    def compute(
        self, arrays: list[Array], attrs: dict[str, Any]
    ) -> list[Array]:
        try:
            result = self.kernel(*arrays, **attrs)
        except (IndexError, ValueError) as error:
            if self.stateful or isinstance(error, UnicodeDecodeError):
                raise
            raise InvalidArgumentError(f"{self.name}: {error}") from None
        if type(result) is list:  # Several outputs, which are arrays.
            return result
        if type(result) is bytes:
            return [strings(result)]
        return [np.asarray(result)]


@dataclass(eq=False)
class Node:
    graph: "Graph"
    name: str
    op: Op
    inputs: list[SymbolicTensor]
    attrs: dict[str, Any]
    outputs: list[SymbolicTensor] = field(default_factory=list)
    stands_for: Tensor | None = None  # The outside tensor, if captured.


CONST = Op(
    "Const",
    kernel=lambda value: value,
    rule=lambda value: TensorSpec(value.shape, BY_NUMPY[value.dtype]),
)


def _verify(array: Array, claim: TensorShape) -> list[Array]:
    if not claim.is_compatible_with(array.shape):
        # What TensorFlow does then depends on where the value goes next.
        raise Unsupported(f"set_shape({claim}) on a value of {array.shape}")
    return []


VERIFY = Op("VerifyShape", _verify, lambda x, claim: [], stateful=True)


def fed_from_outside() -> None:
    """The kernel of a placeholder, which is never run."""


class Graph:
    def __init__(self, outer: "Graph | None" = None) -> None:
        self.outer = outer
        self.nodes: list[Node] = []
        # Each tensor of the outer graph that is used here, and its stand-in.
        self.captures: dict[str, tuple[SymbolicTensor, SymbolicTensor]] = {}
        self.name_counts: Counter[str] = Counter()

    def add(
        self, op: Op, inputs: Sequence[Tensor], attrs: dict[str, Any]
    ) -> list[SymbolicTensor]:
        captured = [self.capture(tensor) for tensor in inputs]
        specs = op.rule(*captured, **attrs)
        count = self.name_counts[op.name]
        self.name_counts[op.name] += 1
        name = f"{op.name}_{count}" if count else op.name

        node = Node(self, name, op, captured, attrs)
        node.outputs = [
            SymbolicTensor(node, i, spec.dtype, spec.shape)
            for i, spec in enumerate(
                specs if isinstance(specs, list) else [specs]
            )
        ]
        self.nodes.append(node)
        return node.outputs

    def verify_shape(self, tensor: SymbolicTensor) -> None:
        self.add(VERIFY, [tensor], {"claim": tensor.shape})

    def placeholder(self, name: str, spec: TensorSpec) -> SymbolicTensor:
        fed = Op(
            name, kernel=fed_from_outside, rule=lambda: spec, stateful=True
        )
        return self.add(fed, [], {})[0]

    def capture(self, tensor: Tensor) -> SymbolicTensor:
        """An eager tensor enters a graph as a constant: it is frozen.

        A tensor of an enclosing trace becomes one more input.
        """
        if not isinstance(tensor, SymbolicTensor):
            (frozen,) = self.add(CONST, [], {"value": value_of(tensor)})
            frozen._node.stands_for = tensor
            return frozen
        if tensor._node.graph is self:
            return tensor
        if self.outer is None:
            raise Unsupported(f"using {tensor.name} from another trace")
        outside = self.outer.capture(tensor)
        if outside.name not in self.captures:
            spec = TensorSpec(outside.shape, outside.dtype)
            inside = self.placeholder("captured", spec)
            inside._node.stands_for = outside
            self.captures[outside.name] = outside, inside
        return self.captures[outside.name][1]


def value_of(tensor: Tensor) -> Array:
    if not isinstance(tensor, EagerTensor):
        raise TypeError(f"{tensor!r} has left the trace that made it")
    return tensor._array


class _Tracing(threading.local):
    graph: Graph | None = None
    tapes: tuple["Tape", ...] = ()


_tracing = _Tracing()


def current_graph() -> Graph | None:
    return _tracing.graph


def executing_eagerly() -> bool:
    return _tracing.graph is None


def open_tapes() -> tuple["Tape", ...]:
    return _tracing.tapes


def set_open_tapes(*tapes: "Tape") -> None:
    _tracing.tapes = tapes


@contextmanager
def recording_into(graph: Graph | None) -> Iterator[None]:
    """A tape sees only the ops of the graph in which it was opened."""
    outer = _tracing.graph, _tracing.tapes
    _tracing.graph, _tracing.tapes = graph, ()
    try:
        yield
    finally:
        _tracing.graph, _tracing.tapes = outer
