"""Iterators: one owns a chain of running stages, and closes it."""

import threading
import weakref
from typing import Any, Self

from reference_impl.api.sparse import to_dense
from reference_impl.failures import OutOfRangeError, Unsupported
from reference_impl.graph.op import executing_eagerly
from reference_impl.graph.refusing import Refusing
from reference_impl.graph.sparse import SparseTensor
from reference_impl.graph.structure import (
    Structure,
    map_structure,
    put_together,
)
from reference_impl.graph.tensor import EagerTensor
from reference_impl.pipeline.background import THREAD_PREFIX
from reference_impl.pipeline.stage import Stage


class OwnedIterator(Refusing):
    def __init__(self, stage: Stage, element_spec: Structure) -> None:
        self.element_spec = element_spec
        self._stage = stage
        self._lock = threading.Lock()
        self._close = weakref.finalize(self, _close, stage)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        if not executing_eagerly():
            raise Unsupported("advancing an iterator inside a trace")
        try:
            with self._lock:
                if not self._close.alive:
                    raise StopIteration
                arrays = next(self._stage)
        except StopIteration:
            self._close()
            raise
        except BaseException:
            # A traceback holds this frame. If the frame held the iterator,
            # a kept error would keep the pipeline's threads alive.
            del self
            raise
        return self._present(arrays)

    def _present(self, arrays: tuple[Any, ...]) -> Any:
        return put_together(self.element_spec, map(EagerTensor, arrays))

    next = __next__

    def get_next(self) -> Any:
        try:
            return next(self)
        except StopIteration:
            raise OutOfRangeError("End of sequence") from None
        finally:
            del self


class NumpyIterator(OwnedIterator):
    def _present(self, arrays: tuple[Any, ...]) -> Any:
        return map_structure(_to_numpy, super()._present(arrays))


def _to_numpy(value: Any) -> Any:
    if value is None:
        return None
    if isinstance(value, SparseTensor):
        value = to_dense(value)
    array = value._array.view()
    array.flags.writeable = False
    return array if array.ndim else array[()]


def _close(stage: Stage) -> None:
    stage.cancel()
    if threading.current_thread().name.startswith(THREAD_PREFIX):
        # The garbage collector ran on a worker, which cannot join itself.
        name = "closing tf.data"
        threading.Thread(target=stage.close, name=name).start()
    else:
        stage.close()
