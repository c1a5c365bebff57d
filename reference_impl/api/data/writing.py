"""`tf.data.experimental.TFRecordWriter`: a dataset of strings to a file.

TensorFlow deprecates it in favour of `tf.io.TFRecordWriter` and a loop.
"""

from contextlib import closing
from typing import Any

from reference_impl.api.data.arguments import scalar
from reference_impl.api.data.dataset import Dataset
from reference_impl.api.data.files import ONE_STRING
from reference_impl.api.data.results import whole_pass
from reference_impl.api.files import local_path
from reference_impl.graph import dtypes
from reference_impl.graph.op import Op
from reference_impl.graph.specs import TensorSpec
from reference_impl.kernels.arrays import Array
from reference_impl.kernels.decode import WINDOW_BITS
from reference_impl.records.writer import RecordWriter


def _write(handle: Array, filename: Array, compression: Array) -> list[Any]:
    path, kind = local_path(filename.item()), compression.item().decode()
    writer = RecordWriter(path, kind if kind in WINDOW_BITS else "")
    with closing(writer), whole_pass(dtypes.unboxed(handle)) as stage:
        for (record,) in stage:
            writer.write(record.item())
    return []


WRITE = Op("DatasetToTFRecord", _write, lambda *_: [], stateful=True)


class TFRecordWriter:
    def __init__(self, filename: Any, compression_type: Any = None) -> None:
        compression = "" if compression_type is None else compression_type
        self._filename = scalar(filename, dtypes.string)
        self._compression = scalar(compression, dtypes.string)

    def write(self, dataset: Dataset) -> None:
        spec = dataset._spec if isinstance(dataset, Dataset) else None
        if not (
            isinstance(spec, TensorSpec)
            and ONE_STRING.is_compatible_with(spec)
        ):
            raise TypeError(
                "Only a dataset of scalar strings can be written"
            )
        WRITE.outputs(dataset._handle(), self._filename, self._compression)
