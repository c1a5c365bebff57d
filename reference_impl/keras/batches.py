"""What `fit` loops over: batches, from arrays or from a dataset.

Arrays are shuffled and batched here. A dataset is taken as it comes, so
`batch_size` and `shuffle` do nothing to it. With `steps_per_epoch`, each
epoch carries on from where the last one stopped, and the data can run out.
"""

import itertools
import math
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

import reference_impl as tf
from reference_impl.failures import Unsupported
from reference_impl.graph.structure import leaves, map_structure
from reference_impl.keras.tensors import Tensor


def unpack_x_y_sample_weight(data: Any) -> tuple[Any, Any, Any]:
    parts = [*data] if isinstance(data, list | tuple) else [data]
    if not 1 <= len(parts) <= 3:
        raise ValueError("A batch is x, (x, y) or (x, y, sample_weight)")
    x, y, sample_weight = parts + [None] * (3 - len(parts))
    return x, y, sample_weight


class Batches:
    def __init__(
        self,
        data: Any,
        batch_size: int | None,
        steps: int | None,
        shuffle: bool = False,
        class_weight: Any = None,
    ) -> None:
        x, y, sample_weight = data
        if steps and steps < 0:
            raise Unsupported("a negative number of steps")
        self._source: Iterable[Any]
        if is_dataset(x):
            if y is not None or sample_weight is not None:
                raise ValueError("A dataset has its own labels and weights")
            if class_weight:
                x = x.map(lambda *batch: weighted(batch, class_weight))
            self._source, self._length = x, max(int(x.cardinality()), 0)
        else:
            data = weighted(data, class_weight) if class_weight else data
            self._source = Arrays(data, batch_size, steps, shuffle)
            self._length = len(self._source)
        self._limit, self.steps = steps, steps or self._length or None
        self.rewind()

    def rewind(self) -> None:
        self._iterator: Any = None
        self._seen = 0

    def epoch(
        self, begin: Callable[[int], None]
    ) -> Iterator[tuple[int, Any]]:
        """A step has begun before its batch is fetched."""
        is_spent = self._iterator is None or 0 < self._length <= self._seen
        if is_spent or not self._limit:
            self._iterator, self._seen = iter(self._source), 0
        for step in range(self.steps) if self.steps else itertools.count():
            if 0 < self._length <= self._seen:
                return self._ran_out()
            self._seen += 1
            begin(step)
            if (batch := next(self._iterator, None)) is None:
                self._length = self._length or self._seen
                return self._ran_out()
            yield step, batch

    def _ran_out(self) -> None:
        self.rewind()
        if self._limit:
            warnings.warn("The input ran out of data", stacklevel=1)


def is_dataset(x: Any) -> bool:
    """Asked so, a program with no dataset need not load tf.data."""
    return hasattr(type(x), "cardinality")


def without_labels(dataset: Any) -> Iterator[Any]:
    return (x[0] if isinstance(x, tuple) else x for x in dataset)


class Arrays:
    def __init__(
        self, data: Any, size: int | None, steps: int | None, shuffle: bool
    ) -> None:
        x, y, sample_weight = data = _for_each(_as_array, data)
        lengths = {len(each) for each in leaves(data) if each is not None}
        if len(lengths) != 1:
            raise ValueError(f"The arrays have {sorted(lengths)} rows")
        if sample_weight is None and y is not None:
            data = x, y
        elif sample_weight is None:
            data = (x,) if isinstance(x, tuple | list) else x
        self.data, self.rows, self.shuffle = data, lengths.pop(), shuffle
        self.size = size or (math.ceil(self.rows / steps) if steps else 32)

    def __len__(self) -> int:
        return math.ceil(self.rows / self.size)

    def __iter__(self) -> Iterator[Any]:
        order = np.arange(self.rows)
        if self.shuffle:  # Keras 3.16 uses this one order in every epoch.
            np.random.default_rng(0).shuffle(order)
        for start in range(0, self.rows, self.size):
            yield self._batch(order[start : start + self.size])

    def _batch(self, rows: Any) -> Any:
        return _for_each(lambda x: tf.convert_to_tensor(x[rows]), self.data)


def _for_each(function: Any, data: Any) -> Any:
    """A part that is left out, such as the labels, stays None."""
    return map_structure(lambda x: x if x is None else function(x), data)


def _as_array(x: Any) -> Any:
    if isinstance(x, int | float | str):
        raise ValueError("Give arrays, tensors or a dataset, and no lists")
    if not hasattr(type(x), "__array__"):
        raise Unsupported(f"a {type(x).__name__} as a model's data")
    array = np.asarray(x)
    if array.dtype.kind in "SU":
        raise ValueError("Give text as a tensor, or as an array of objects")
    is_float = array.dtype.kind == "f"
    return array.astype("float32", copy=False) if is_float else array


def split_off(data: Any, fraction: float) -> tuple[Any, Any]:
    """The last rows, before any shuffling. Sorted data makes this a trap."""
    if is_dataset(data[0]):
        raise ValueError("`validation_split` needs arrays, not a dataset")
    data = _for_each(_as_array, data)
    rows = len(leaves(data)[0])
    cut = math.floor(rows * (1 - fraction))
    if cut in (0, rows):
        raise ValueError(f"{rows} rows cannot be split at {fraction}")
    training = _for_each(lambda x: x[:cut], data)
    return training, _for_each(lambda x: x[cut:], data)


def weighted(data: Any, class_weight: Any) -> tuple[Any, Tensor, Tensor]:
    """A class's weight is a sample weight for each of its rows."""
    x, y, sample_weight = unpack_x_y_sample_weight(data)
    if sample_weight is not None or isinstance(y, dict | list | tuple):
        raise ValueError("`class_weight` takes one output, and no weights")
    if not isinstance(class_weight, dict):
        raise ValueError("`class_weight` maps each class to its weight")
    classes = tf.cast(y, "float32")
    if len(classes.shape) > 1:
        is_one_hot = classes.shape[-1] != 1
        classes = tf.argmax(classes, -1) if is_one_hot else classes[..., 0]
    classes = tf.round(tf.cast(classes, "float32"))
    weights = tf.ones_like(classes)
    for label, weight in class_weight.items():
        weights = tf.where(classes == int(label), float(weight), weights)
    return x, y, weights
