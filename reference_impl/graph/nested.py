"""Ops that hold traces of their own: a call, a conditional, a loop.

From outside, such an op is one node. It has an effect if anything inside
it has one, and a tape must learn of each tensor that is frozen inside it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from reference_impl.graph.op import Op, open_tapes
from reference_impl.graph.tensor import Tensor


def _traces(attrs: dict[str, Any]) -> list[Any]:
    return [attr for attr in attrs.values() if hasattr(attr, "replay")]


def frozen_in(trace: Any) -> Iterator[Tensor]:
    for node in trace.nodes:
        if node.stands_for is not None:
            yield node.stands_for
        yield from frozen_inside(node.attrs)


def frozen_inside(attrs: dict[str, Any]) -> Iterator[Tensor]:
    for trace in _traces(attrs):
        yield from frozen_in(trace)


class Nested(Op):
    def outputs(self, *inputs: Tensor, **attrs: Any) -> Sequence[Tensor]:
        effects = any(trace.has_effects for trace in _traces(attrs))
        op = replace(self, stateful=True) if effects else self
        outputs = Op.outputs(op, *inputs, **attrs)
        for tape in open_tapes():
            tape.record(op, list(frozen_inside(attrs)), attrs, outputs)
        return outputs
