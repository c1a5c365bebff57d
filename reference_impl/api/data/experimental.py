"""`tf.data.experimental`: mostly older spellings of Dataset's methods.

Those that return a `Transformation` are to be handed to `Dataset.apply`.
"""

from collections.abc import Callable
from typing import Any

from reference_impl.api.data.dataset import Dataset
from reference_impl.api.data.ordering import _AssertCardinalityDataset
from reference_impl.api.data.sources import _ListDataset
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


def unbatch() -> Transformation:
    return Dataset.unbatch


def group_by_window(
    key_func: Any,
    reduce_func: Any,
    window_size: Any = None,
    window_size_func: Any = None,
) -> Transformation:
    settings = key_func, reduce_func, window_size, window_size_func
    return lambda data: data.group_by_window(*settings)


def bucket_by_sequence_length(
    element_length_func: Any,
    bucket_boundaries: Any,
    bucket_batch_sizes: Any,
    padded_shapes: Any = None,
    padding_values: Any = None,
    pad_to_bucket_boundary: bool = False,
    no_padding: bool = False,
    drop_remainder: Any = False,
) -> Transformation:
    return lambda data: data.bucket_by_sequence_length(
        element_length_func,
        bucket_boundaries,
        bucket_batch_sizes,
        padded_shapes,
        padding_values,
        pad_to_bucket_boundary,
        no_padding,
        drop_remainder,
    )


def rejection_resample(
    class_func: Any,
    target_dist: Any,
    initial_dist: Any = None,
    seed: Any = None,
) -> Transformation:
    settings = class_func, target_dist, initial_dist, seed
    return lambda data: data.rejection_resample(*settings)


def sample_from_datasets(
    datasets: Any,
    weights: Any = None,
    seed: Any = None,
    stop_on_empty_dataset: bool = False,
) -> Dataset:
    settings = weights, seed, stop_on_empty_dataset
    return Dataset.sample_from_datasets(datasets, *settings)


def choose_from_datasets(
    datasets: Any, choice_dataset: Any, stop_on_empty_dataset: bool = False
) -> Dataset:
    """Unlike the method, by default it goes on when one input has ended."""
    settings = choice_dataset, stop_on_empty_dataset
    return Dataset.choose_from_datasets(datasets, *settings)


def get_single_element(dataset: Dataset) -> Any:
    if not isinstance(dataset, Dataset):
        raise TypeError(f"Expected a dataset, not {dataset!r}")
    return dataset.get_single_element()


def save(
    dataset: Dataset,
    path: Any,
    compression: str | None = None,
    shard_func: Any = None,
    checkpoint_args: Any = None,
) -> None:
    dataset.save(path, compression, shard_func, checkpoint_args)


def load(
    path: Any,
    element_spec: Any = None,
    compression: str | None = None,
    reader_func: Any = None,
) -> Dataset:
    return Dataset.load(path, element_spec, compression, reader_func)


def from_list(elements: Any, name: str | None = None) -> Dataset:
    return _ListDataset(elements)


def Counter(start: Any = 0, step: Any = 1, dtype: Any = dtypes.int64) -> Any:
    return Dataset.counter(start, step, dtype)
