"""Iterators: one owns a chain of running stages, and closes it.

An iterator can be handed to a `tf.function`, in which `next` becomes an op.
"""

import threading
import weakref
from collections.abc import Iterator
from itertools import islice
from typing import Any, Self

from reference_impl.api.data.arguments import Element
from reference_impl.failures import (
    InvalidArgumentError,
    OutOfRangeError,
    Unsupported,
)
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.op import Op, executing_eagerly, value_of
from reference_impl.graph.refusing import Refusing
from reference_impl.graph.specs import Composite, Spec, TensorSpec
from reference_impl.graph.structure import (
    Structure,
    leaves,
    map_structure,
    parts_of,
    put_together,
)
from reference_impl.graph.tensor import EagerTensor, Tensor
from reference_impl.kernels.arrays import Array
from reference_impl.pipeline.background import THREAD_PREFIX
from reference_impl.pipeline.stage import Stage


class Pass:
    """One pass over a dataset. When it is dropped, its stages are closed."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.lock = threading.Lock()
        self.close = weakref.finalize(self, _close, stage)

    def advance(self) -> Element | None:
        """The next element, or None from the end on."""
        try:
            with self.lock:
                if self.stage is not _ENDED:
                    return next(self.stage)
        except StopIteration:
            self.stage = _ENDED
            self.close()
        finally:
            # A traceback holds this frame. If the frame held the pass, a
            # kept error would keep the pipeline's threads alive.
            del self
        return None


_ENDED: Any = object()


def _close(stage: Stage) -> None:
    stage.cancel()
    if threading.current_thread().name.startswith(THREAD_PREFIX):
        # The garbage collector ran on a worker, which cannot join itself.
        name = "closing tf.data"
        threading.Thread(target=stage.close, name=name).start()
    else:
        stage.close()


def _get_next(handle: Array, spec: Structure) -> list[Array]:
    element = dtypes.unboxed(handle).advance()
    if element is None:
        raise OutOfRangeError("End of sequence")
    return list(element)


GET_NEXT = Op(
    "IteratorGetNext",
    _get_next,
    lambda handle, spec: parts_of(spec),
    stateful=True,
)


class OwnedIterator(Composite):
    def __init__(self, handle: Tensor, element_spec: Structure) -> None:
        self.element_spec = element_spec
        self._handle = handle
        if isinstance(handle, EagerTensor):
            self._pass: Pass = dtypes.unboxed(value_of(handle))

    @staticmethod
    def over(stage: Stage, element_spec: Structure) -> "OwnedIterator":
        handle = EagerTensor(dtypes.boxed(Pass(stage), dtypes.resource))
        return OwnedIterator(handle, element_spec)

    def _take_apart(self) -> tuple[Spec, list[Tensor]]:
        return IteratorSpec(self.element_spec), [self._handle]

    def __iter__(self) -> Self:
        if not executing_eagerly():
            raise Unsupported("AutoGraph, for a loop over an iterator")
        return self

    def __next__(self) -> Any:
        spec = self.element_spec
        if not executing_eagerly():
            parts = GET_NEXT.outputs(self._handle, spec=spec)
            return put_together(spec, parts)
        try:
            element = self._pass.advance()
        finally:
            del self
        if element is None:
            raise StopIteration
        if type(spec) is TensorSpec:
            return EagerTensor(element[0])
        return put_together(spec, map(EagerTensor, element))

    next = __next__

    def get_next(self) -> Any:
        try:
            return next(self)
        except StopIteration:
            raise OutOfRangeError("End of sequence") from None
        finally:
            del self

    def get_next_as_optional(self) -> "_OptionalImpl":
        return _OptionalImpl(list(islice(self, 1)), self.element_spec)


class IteratorSpec(Spec):
    value_type = OwnedIterator

    def __init__(self, element_spec: Structure) -> None:
        super().__init__((), dtypes.resource)
        self.element_spec = element_spec

    def parts(self) -> list[TensorSpec]:
        return [TensorSpec((), dtypes.resource)]

    def assemble(self, tensors: Iterator[Tensor]) -> OwnedIterator:
        return OwnedIterator(next(tensors), self.element_spec)

    def loosened(self, other: Spec) -> Spec | None:
        return self if self == other else None

    def __repr__(self) -> str:
        return f"IteratorSpec({self.element_spec!r},)"


class _OptionalImpl(Refusing):
    """An element, or the lack of one."""

    def __init__(self, values: list[Any], element_spec: Structure) -> None:
        self._values, self.element_spec = values, element_spec

    def has_value(self, name: str | None = None) -> Tensor:
        return convert_to_tensor(bool(self._values))

    def get_value(self, name: str | None = None) -> Any:
        if not self._values:
            raise InvalidArgumentError("The optional holds no value")
        return self._values[0]


class NumpyIterator(Refusing):
    def __init__(self, dataset: Any) -> None:
        self._iterator = iter(dataset)
        self.element_spec = dataset.element_spec
        if any(s.dtype is dtypes.variant for s in leaves(self.element_spec)):
            raise TypeError("NumPy has nothing to hold a nested dataset")

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        try:
            return map_structure(_to_numpy, next(self._iterator))
        finally:
            del self

    next = __next__
    get_next = OwnedIterator.get_next

    def __repr__(self) -> str:
        return f"NumpyIterator(iterator={self._iterator!r})"


def _to_numpy(value: Any) -> Any:
    if isinstance(value, Composite):
        return value._as_numpy()  # type: ignore[attr-defined]
    if value is None:
        return None
    array = dtypes.plain(value_of(value))
    if not array.ndim:
        return array[()]
    view = array.view()
    view.flags.writeable = False
    return view
