"""TF1's five readers: ops on a `QueueReader` that lives in the session.

They came before tf.data, and work only in a graph. Each takes file names
from a queue, and gives every record with a key that says where it lay.
"""

from collections import namedtuple
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from reference_impl.api.files import TFRecordOptions, local_path
from reference_impl.api.v1.graphs import Operation, operation, state
from reference_impl.failures import (
    InvalidArgumentError,
    Unsupported,
    from_os_error,
)
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.dtypes import unboxed
from reference_impl.graph.op import Op
from reference_impl.graph.refusing import Refusing
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels.arrays import Array, strings
from reference_impl.pipeline.queue_reader import QueueReader, WholeUnitReader
from reference_impl.records import keyed

ReaderReadV2 = namedtuple("ReaderReadV2", "key value")
ReaderReadUpToV2 = namedtuple("ReaderReadUpToV2", "keys values")

TEXT = TensorSpec((), dtypes.string)
TEXTS = TensorSpec([None], dtypes.string)
COUNT = TensorSpec((), dtypes.int64)


def _read_up_to(reader: Array, queue: Array, count: Array) -> list[Array]:
    def take() -> bytes:
        unit = unboxed(queue).take()
        if unit.dtype != object or unit.size != 1:
            raise InvalidArgumentError("A unit of work is one string")
        return bytes(unit.item())

    if count < 0:  # TensorFlow aborts the process.
        raise InvalidArgumentError(f"Cannot read {count} records")
    records = unboxed(reader).read_up_to(int(count), take)
    return [strings([record[i] for record in records]) for i in (0, 1)]


def _read(reader: Array, queue: Array) -> list[Array]:
    return [each[0, ...] for each in _read_up_to(reader, queue, np.array(1))]


def _read_up_to_rule(
    reader: Tensor, queue: Tensor, count: Tensor
) -> list[TensorSpec]:
    count.shape.merge_with(())
    return [TEXTS, TEXTS]


def _reader_op(name: str, action: Callable[..., Any], result: Any) -> Op:
    def kernel(reader: Array, *inputs: Array) -> Any:
        value = action(unboxed(reader), *(each.item() for each in inputs))
        return [] if value is None else value

    return Op(f"Reader{name}V2", kernel, lambda *_: result, stateful=True)


READ = Op("ReaderReadV2", _read, lambda *_: [TEXT, TEXT], stateful=True)
READ_UP_TO = Op(
    "ReaderReadUpToV2", _read_up_to, _read_up_to_rule, stateful=True
)
RESET = _reader_op("Reset", lambda r: r.reset(), [])
SAVE = _reader_op("SerializeState", lambda r: r.save(), TEXT)
RESTORE = _reader_op("RestoreState", lambda r, saved: r.restore(saved), [])
PRODUCED = _reader_op(
    "NumRecordsProduced", lambda r: np.int64(r.records_produced), COUNT
)
COMPLETED = _reader_op(
    "NumWorkUnitsCompleted", lambda r: np.int64(r.units_completed), COUNT
)


class ReaderBase(Refusing):
    supports_serialize = False

    def __init__(self, make: Callable[[], QueueReader]) -> None:
        self.reader_ref = state(make, type(self).__name__)

    def read(self, queue: Any, name: str | None = None) -> Any:
        return ReaderReadV2(*READ.outputs(self.reader_ref, queue.queue_ref))

    def read_up_to(
        self, queue: Any, num_records: Any, name: str | None = None
    ) -> Any:
        count = convert_to_tensor(num_records, dtypes.int64)
        outputs = READ_UP_TO.outputs(self.reader_ref, queue.queue_ref, count)
        return ReaderReadUpToV2(*outputs)

    def num_records_produced(self, name: str | None = None) -> Tensor:
        return PRODUCED(self.reader_ref)

    def num_work_units_completed(self, name: str | None = None) -> Tensor:
        return COMPLETED(self.reader_ref)

    def reset(self, name: str | None = None) -> Operation:
        return operation(RESET, self.reader_ref)

    def serialize_state(self, name: str | None = None) -> Tensor:
        return SAVE(self.reader_ref)

    def restore_state(
        self, state: Any, name: str | None = None
    ) -> Operation:
        saved = convert_to_tensor(state, dtypes.string)
        saved.shape.merge_with(())
        return operation(RESTORE, self.reader_ref, saved)


def _of_files(
    numbered: Any, compression: str = ""
) -> Callable[[], QueueReader]:
    return lambda: QueueReader(
        lambda unit: keyed.open_keyed(
            local_path(unit), numbered, compression
        )
    )


def _count(value: int | None, what: str) -> int:
    if (count := value or 0) < 0:
        raise ValueError(f"`{what}` cannot be negative")
    return count


class TFRecordReader(ReaderBase):
    def __init__(self, name: str | None = None, options: Any = None) -> None:
        if not isinstance(options, TFRecordOptions):
            options = TFRecordOptions(options)
        compression = options.compression_type or ""
        super().__init__(_of_files(keyed.tfrecords, compression))


class TextLineReader(ReaderBase):
    def __init__(
        self, skip_header_lines: int | None = None, name: str | None = None
    ) -> None:
        skip = _count(skip_header_lines, "skip_header_lines")
        super().__init__(_of_files(partial(keyed.text_lines, skip=skip)))


class FixedLengthRecordReader(ReaderBase):
    def __init__(
        self,
        record_bytes: int,
        header_bytes: int | None = None,
        footer_bytes: int | None = None,
        hop_bytes: int | None = None,
        name: str | None = None,
        encoding: str | None = None,
    ) -> None:
        if record_bytes < 1:
            raise Unsupported("records of no bytes")
        numbered = partial(
            keyed.fixed_length,
            size=record_bytes,
            header=_count(header_bytes, "header_bytes"),
            footer=_count(footer_bytes, "footer_bytes"),
            hop=_count(hop_bytes, "hop_bytes"),
        )
        super().__init__(_of_files(numbered, encoding or ""))


def _whole_file(unit: bytes) -> bytes:
    path = local_path(unit)
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise from_os_error(error, path) from None


class WholeFileReader(ReaderBase):
    supports_serialize = True

    def __init__(self, name: str | None = None) -> None:
        super().__init__(lambda: WholeUnitReader(_whole_file))


class IdentityReader(ReaderBase):
    supports_serialize = True

    def __init__(self, name: str | None = None) -> None:
        super().__init__(lambda: WholeUnitReader(lambda unit: unit))
