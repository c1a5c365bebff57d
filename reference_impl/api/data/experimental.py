"""`tf.data.experimental`: transformations to hand to `Dataset.apply`."""

from collections.abc import Callable
from typing import Any

from reference_impl.api.data.dataset import Dataset
from reference_impl.api.data.ordering import _AssertCardinalityDataset
from reference_impl.graph import dtypes
from reference_impl.graph.tensor import Tensor

Transformation = Callable[[Dataset], Dataset]


def assert_cardinality(expected_cardinality: Any) -> Transformation:
    return lambda data: _AssertCardinalityDataset(data, expected_cardinality)


def cardinality(dataset: Dataset) -> Tensor:
    return dataset.cardinality()


def ignore_errors(log_warning: bool = False) -> Transformation:
    return lambda data: data.ignore_errors(log_warning)


def dense_to_ragged_batch(
    batch_size: Any,
    drop_remainder: Any = False,
    row_splits_dtype: Any = dtypes.int64,
) -> Transformation:
    settings = batch_size, drop_remainder, row_splits_dtype
    return lambda data: data.ragged_batch(*settings)


def Counter(start: Any = 0, step: Any = 1, dtype: Any = dtypes.int64) -> Any:
    return Dataset.counter(start, step, dtype)
