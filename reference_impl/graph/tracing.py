"""Tracing: call a Python function once, and keep only the ops it ran.

The function gets symbolic tensors, and each op on them adds a node to a
graph. From then on the graph is replayed, and the function is never called
again. So a `print` in it happens once, and a NumPy random number is frozen
as a constant. Python control flow on tensors (AutoGraph) is refused.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from reference_impl.graph.op import (
    Graph,
    Node,
    current_graph,
    fed_from_outside,
    recording_into,
)
from reference_impl.graph.steps import Step
from reference_impl.graph.structure import (
    Structure,
    parts_of,
    put_together,
    take_apart,
)
from reference_impl.graph.tensor import SymbolicTensor, Tensor
from reference_impl.kernels.arrays import Array


@dataclass(frozen=True, eq=False)
class Trace:
    inputs: list[str]  # The arguments, and then one for each capture.
    nodes: list[Node]
    outputs: list[str]
    output_spec: Structure
    captures: list[SymbolicTensor]  # What it uses of an enclosing trace.

    @cached_property
    def steps(self) -> list[Step]:
        return [Step(node) for node in self.nodes]

    @np.errstate(all="ignore")
    def replay(self, arrays: Sequence[Array]) -> tuple[Array, ...]:
        """Run the recorded kernels, in order, on real values."""
        values = dict(zip(self.inputs, arrays, strict=True))
        for step in self.steps:
            step.run(values)
        return tuple([values[name] for name in self.outputs])

    def inline(self, tensors: Sequence[Tensor]) -> list[Tensor]:
        """Call each recorded op on tensors, so that a tape can see it."""
        values = dict(zip(self.inputs, tensors, strict=True))
        for node in self.nodes:
            inputs = [values[tensor.name] for tensor in node.inputs]
            results = (
                node.op.outputs(*inputs, **node.attrs)
                if node.stands_for is None
                else [node.stands_for]
            )
            names = [tensor.name for tensor in node.outputs]
            values.update(zip(names, results, strict=True))
        return [values[name] for name in self.outputs]

    @property
    def has_effects(self) -> bool:
        return any(node.op.stateful for node in self.nodes)

    def restarted(self) -> "Trace":
        """A copy whose ops' state, such as a random stream, starts anew."""

        def anew(attr: Any) -> Any:
            return attr.restarted() if hasattr(attr, "restarted") else attr

        nodes = [
            replace(node, attrs={k: anew(v) for k, v in node.attrs.items()})
            for node in self.nodes
        ]
        return replace(self, nodes=nodes)


def trace(
    function: Callable[[Structure], Structure],
    input_spec: Structure,
    lists: bool = False,
) -> Trace:
    """Record what `function` does to a value described by `input_spec`."""
    graph = Graph(outer=current_graph())
    with recording_into(graph):
        inputs = [
            graph.placeholder(f"args_{i}", spec)
            for i, spec in enumerate(parts_of(input_spec))
        ]
        result = function(put_together(input_spec, inputs))
        output_spec, tensors = take_apart(result, lists)
        outputs = [graph.capture(tensor) for tensor in tensors]

    inputs += [inside for _, inside in graph.captures.values()]
    nodes = [n for n in graph.nodes if n.op.kernel is not fed_from_outside]
    return Trace(
        inputs=[tensor.name for tensor in inputs],
        nodes=needed(nodes, outputs),
        outputs=[tensor.name for tensor in outputs],
        output_spec=output_spec,
        captures=[outside for outside, _ in graph.captures.values()],
    )


def needed(nodes: list[Node], outputs: list[SymbolicTensor]) -> list[Node]:
    """Drop each node whose result is unused and which has no effect."""
    wanted = {tensor._node for tensor in outputs}
    for node in reversed(nodes):
        if node.op.stateful or node in wanted:
            wanted.update([node, *(tensor._node for tensor in node.inputs)])
    return [node for node in nodes if node in wanted]
