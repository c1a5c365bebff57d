"""`FIFOQueue`: ops on a `WorkQueue` that lives in the session.

Each method only adds a node. Nothing moves until a session runs it.
"""

import sys
from typing import Any

import numpy as np

from reference_impl.api.v1.graphs import Operation, operation, state
from reference_impl.failures import (
    Unsupported,
    refuse_arguments,
)
from reference_impl.graph import dtypes as types
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.dtypes import unboxed
from reference_impl.graph.op import Op, executing_eagerly
from reference_impl.graph.refusing import Refusing
from reference_impl.graph.shape import TensorShape
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels.arrays import Array
from reference_impl.pipeline.work_queue import WorkQueue


def _enqueue(
    queue: Array, value: Array, many: bool, spec: TensorSpec
) -> list[Array]:
    unboxed(queue).put(
        [value[i, ...] for i in range(len(value))] if many else [value]
    )
    return []


def _enqueue_rule(
    queue: Tensor, value: Tensor, many: bool, spec: TensorSpec
) -> list[TensorSpec]:
    value.shape.merge_with((spec.batched(None) if many else spec).shape)
    if many and value.shape.rank == 0:
        raise ValueError("`enqueue_many` needs a batch, not a scalar")
    return []


def _close(queue: Array, cancel: bool) -> list[Array]:
    unboxed(queue).close(cancel)
    return []


ENQUEUE = Op("QueueEnqueueV2", _enqueue, _enqueue_rule, stateful=True)
CLOSE = Op("QueueCloseV2", _close, lambda queue, cancel: [], stateful=True)
DEQUEUE = Op(
    "QueueDequeueV2",
    lambda queue, spec: unboxed(queue).take(),
    lambda queue, spec: spec,
    stateful=True,
)
SIZE = Op(
    "QueueSizeV2",
    lambda queue: np.int32(len(unboxed(queue))),
    lambda queue: TensorSpec((), types.int32),
    stateful=True,
)


def _only(components: Any) -> Any:
    """TensorFlow reads a list as one entry for each component."""
    if not isinstance(components, list | tuple):
        return components
    if len(components) != 1:
        raise Unsupported("a queue with several components")
    return components[0]


class FIFOQueue(Refusing):
    def __init__(
        self,
        capacity: int,
        dtypes: Any,
        shapes: Any = None,
        names: Any = None,
        shared_name: str | None = None,
        name: str = "fifo_queue",
    ) -> None:
        refuse_arguments("FIFOQueue", names=names, shared_name=shared_name)
        if executing_eagerly() or not capacity:
            raise Unsupported("a FIFOQueue in eager mode, or with no room")
        if shapes is not None and not all(
            isinstance(n, int) for n in shapes
        ):
            shapes = _only(shapes)
        if shapes is not None and not TensorShape(shapes).is_fully_defined():
            raise ValueError("A queue's shapes must be fully defined")
        self._spec = TensorSpec(shapes, _only(dtypes))
        room = sys.maxsize if capacity < 0 else capacity
        self.queue_ref = state(lambda: WorkQueue(room), name)

    def enqueue(self, vals: Any, name: str | None = None) -> Operation:
        return self._enqueue(vals, many=False)

    def enqueue_many(self, vals: Any, name: str | None = None) -> Operation:
        return self._enqueue(vals, many=True)

    def _enqueue(self, vals: Any, many: bool) -> Operation:
        value = convert_to_tensor(_only(vals), self._spec.dtype)
        return operation(
            ENQUEUE, self.queue_ref, value, many=many, spec=self._spec
        )

    def dequeue(self, name: str | None = None) -> Tensor:
        return DEQUEUE(self.queue_ref, spec=self._spec)

    def size(self, name: str | None = None) -> Tensor:
        return SIZE(self.queue_ref)

    def close(
        self, cancel_pending_enqueues: bool = False, name: str | None = None
    ) -> Operation:
        return operation(
            CLOSE, self.queue_ref, cancel=cancel_pending_enqueues
        )
