"""Compiling a whole graph into one loop, once for each shape.

A graph runs op by op, and each op writes a whole tensor. A compiler can
fuse them, so that a cell goes through all the ops at once. The price is
that it has to know every op, and that a program fits only one shape.

This models `jit_compile=True`, for arithmetic on one vector and scalar
constants. XLA knows most ops on numbers, and emits machine code.
"""

import operator
from collections.abc import Callable
from typing import Any

from reference_impl.failures import InvalidArgumentError
from reference_impl.graph import dtypes
from reference_impl.graph.op import CONST
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tracing import Trace, trace

Program = Callable[[list[float]], list[float]]

KNOWN = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}


class Jit:
    """One trace for vectors of any length, and a program for each."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self.graph = trace(function, TensorSpec([None], dtypes.float32))
        self.programs: dict[int, Program] = {}

    def __call__(self, vector: list[float]) -> list[float]:
        length = len(vector)
        if length not in self.programs:
            self.programs[length] = compile_graph(self.graph, length)
        return self.programs[length](vector)


def compile_graph(graph: Trace, length: int) -> Program:
    """All of the graph or none of it: no op is left to run outside."""
    nodes = [node for node in graph.nodes if node.op is not CONST]
    if unknown := [n.op.name for n in nodes if n.op.name not in KNOWN]:
        raise InvalidArgumentError(f"Cannot compile {', '.join(unknown)}")
    constants = {name: c.item() for name, c in graph.constants.items()}

    def through_every_op(cell: float) -> float:
        values = constants | {graph.inputs[0]: cell}
        for node in nodes:
            inputs = [values[tensor.name] for tensor in node.inputs]
            values[node.outputs[0].name] = KNOWN[node.op.name](*inputs)
        return values[graph.outputs[0]]

    return lambda cells: [through_every_op(cells[i]) for i in range(length)]
