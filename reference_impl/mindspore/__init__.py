"""MindSpore's TFRecord reader, to set beside TensorFlow's.

`from reference_impl import mindspore as ds` stands for
`import mindspore.dataset as ds`. It gives the rows that MindSpore 2.10
gives with one worker.
"""

from reference_impl.mindspore import config
from reference_impl.mindspore.dataset import Shuffle, TFRecordDataset
from reference_impl.mindspore.schema import Schema

__all__ = ["Schema", "Shuffle", "TFRecordDataset", "config"]
