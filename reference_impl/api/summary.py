"""`tf.summary`: logging numbers for TensorBoard to plot.

`scalar` takes no writer. It uses the one that `as_default` has set for
this thread, and with none it does nothing. A traced function keeps the
writer that it found when it was traced. Unlike TensorFlow, we do not need
the `tensorboard` package for any of this.
"""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import numpy as np

from reference_impl.api.arguments import fixed_int
from reference_impl.api.elementwise import cast
from reference_impl.api.files import local_paths
from reference_impl.failures import Unsupported, refuse_arguments
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.op import Op, executing_eagerly
from reference_impl.graph.refusing import Refusing
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels.arrays import Array
from reference_impl.records.events import EventFile, scalar_summary


def _write(
    value: Array, step: Array, file: EventFile, tag: str, description: str
) -> Array:
    if value.ndim:
        raise Unsupported(f"a scalar summary of shape {value.shape}")
    file.add(step.item(), scalar_summary(tag, value.item(), description))
    return np.array(True)


def _flush(file: EventFile) -> list[Array]:
    file.flush()
    return []


WRITE = Op(
    "WriteSummary",
    _write,
    lambda value, step, **_: TensorSpec([], dtypes.bool_),
    stateful=True,
)
FLUSH = Op("FlushSummaryWriter", _flush, lambda file: [], stateful=True)


class SummaryWriter(Refusing):
    def __init__(self, file: EventFile) -> None:
        self._file = file

    def as_default(
        self, step: Any = None
    ) -> AbstractContextManager["SummaryWriter"]:
        if self._file.closed:
            raise RuntimeError("The summary writer is already closed")
        if step is not None:
            _single_step(step)
        return self._being_default(step)

    @contextmanager
    def _being_default(self, step: Any) -> Iterator["SummaryWriter"]:
        outer = _default.writer, _default.step
        _default.writer = self
        if step is not None:
            _default.step = step
        try:
            yield self
        finally:
            _default.writer, _default.step = outer
            self.flush()

    def flush(self) -> None:
        FLUSH.outputs(file=self._file)

    def close(self) -> None:
        if not executing_eagerly():
            raise Unsupported("closing a summary writer in a trace")
        self._file.close()


class _Default(threading.local):
    writer: SummaryWriter | None = None
    step: Any = None


_default = _Default()


def create_file_writer(
    logdir: Any,
    max_queue: Any = None,
    flush_millis: Any = None,
    filename_suffix: Any = None,
    name: str | None = None,
    experimental_trackable: bool = False,
    experimental_mesh: Any = None,
) -> SummaryWriter:
    refuse_arguments(
        "tf.summary.create_file_writer",
        experimental_trackable=experimental_trackable,
        experimental_mesh=experimental_mesh,
    )
    if not executing_eagerly():
        raise Unsupported("creating a summary writer in a trace")
    (folder,) = local_paths(logdir)
    (suffix,) = local_paths(_or(filename_suffix, ".v2"))
    queue = fixed_int(_or(max_queue, 10), "max_queue")
    millis = fixed_int(_or(flush_millis, 120_000), "flush_millis")
    return SummaryWriter(EventFile(folder, suffix, queue, millis / 1000))


def scalar(
    name: str, data: Any, step: Any = None, description: str | None = None
) -> Tensor:
    """Log one point of the curve `name`. True if there was a writer."""
    if not isinstance(name or "", str):
        raise TypeError(f"`name` must be a string, not {name!r}")
    value = convert_to_tensor(data)
    if value.shape.rank:
        raise ValueError(f"`data` must be a scalar, not {value.shape}")
    value = cast(value, dtypes.float32)
    if step is not None:
        step = _single_step(step, dtypes.int64)
    if _default.writer is None:
        return convert_to_tensor(False)
    if step is None and _default.step is None:
        raise ValueError("No step is set. Pass one to scalar or as_default.")
    return WRITE(
        value,
        _default_step() if step is None else step,
        file=_default.writer._file,
        tag=name or "scalar_summary",
        description=description or "",
    )


def flush(writer: Any = None, name: str | None = None) -> None:
    writer = _or(writer, _default.writer)
    if isinstance(writer, SummaryWriter):
        writer.flush()
    elif writer is not None:
        raise ValueError(f"{writer!r} is not a summary writer")


def _single_step(step: Any, dtype: Any = None) -> Tensor:
    tensor = convert_to_tensor(step, dtype)
    if tensor.shape.num_elements() != 1:
        raise ValueError(f"`step` must be a scalar, not {tensor.shape}")
    return tensor


def _default_step() -> Tensor:
    """Converted at each use, as it may be a variable."""
    try:
        return convert_to_tensor(_default.step, dtypes.int64)
    except ValueError:
        raise Unsupported("a default step that is not int64") from None


def _or(value: Any, default: Any) -> Any:
    return default if value is None else value
