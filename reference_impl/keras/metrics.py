"""A metric keeps running totals, so its result covers every batch so far.

`update_state` adds a batch, `result` reads the totals, and `reset_state`
clears them. Unlike a loss, a metric needs no gradient.
"""

from typing import Any

import reference_impl as tf
from reference_impl.keras import crossentropy, losses
from reference_impl.keras.config import look_up
from reference_impl.keras.naming import auto_name, name_scope, snake_case
from reference_impl.keras.serialization import is_built_in
from reference_impl.keras.tensors import (
    Tensor,
    as_tensor,
    mask_of,
    same_rank,
)
from reference_impl.keras.tracking import Tracked, Tracker
from reference_impl.keras.variable import Variable


def get(identifier: Any) -> Any:
    if isinstance(identifier, str):
        identifier = losses.ALIASES.get(identifier.lower(), identifier)
    return look_up("metrics", identifier, snake_case)


class Metric(Tracker, Tracked):
    _direction: str | None = None  # Which way is better, if that is known.

    def __init__(self, dtype: Any = None, name: str | None = None) -> None:
        self.name = name or auto_name(type(self).__name__)
        self.dtype = tf.as_dtype(dtype or "float32").name

    def add_variable(
        self,
        shape: Any,
        initializer: Any,
        dtype: Any = None,
        name: Any = None,
    ) -> Variable:
        with name_scope(self):
            total = Variable(initializer, shape, dtype, False, name=name)
        return self._track(total)

    def add_weight(
        self,
        shape: Any = (),
        initializer: Any = None,
        dtype: Any = None,
        name: Any = None,
    ) -> Variable:
        return self.add_variable(shape, initializer or "zeros", dtype, name)

    @property
    def variables(self) -> list[Variable]:
        inner = [v for metric in self._own(Metric) for v in metric.variables]
        return self._own(Variable) + inner

    def update_state(self, *args: Any, **kwargs: Any) -> None:
        raise NotImplementedError

    def result(self) -> Tensor:
        raise NotImplementedError

    def reset_state(self) -> None:
        for total in self.variables:
            total.assign(tf.zeros_like(total))

    def __call__(self, *args: Any, **kwargs: Any) -> Tensor:
        self.update_state(*args, **kwargs)
        return self.result()

    def get_config(self) -> dict[str, Any]:
        own = {} if is_built_in(type(self)) else {"dtype": self.dtype}
        return super().get_config() | own

    def __repr__(self) -> str:
        return f"<{type(self).__name__} name={self.name}>"


class Mean(Metric):
    def __init__(self, name: Any = "mean", dtype: Any = None) -> None:
        super().__init__(dtype, name)
        self.total = self.add_weight(dtype=self.dtype, name="total")
        self.count = self.add_weight(dtype=self.dtype, name="count")

    def update_state(self, values: Any, sample_weight: Any = None) -> None:
        """Each row counts once, however many values it has."""
        values = as_tensor(values, self.dtype)
        if sample_weight is None:
            weights = tf.ones_like(values := _per_row(values))
        else:
            weights = as_tensor(sample_weight, self.dtype)
            values, weights = same_rank(values, weights)
            values = _per_row(values, kept=len(weights.shape))
            weights = tf.broadcast_to(weights, tf.shape(values))
            values, weights = _per_row(values * weights), _per_row(weights)
        self.total.assign_add(tf.reduce_sum(values))
        self.count.assign_add(tf.reduce_sum(weights))

    def result(self) -> Tensor:
        return tf.math.divide_no_nan(self.total, self.count)


def _per_row(values: Tensor, kept: int = 1) -> Tensor:
    inner = list(range(kept, len(values.shape)))
    return tf.reduce_mean(values, inner) if inner else values


class MeanMetricWrapper(Mean):
    """The mean of `fn(y_true, y_pred)`."""

    def __init__(
        self, fn: Any, name: Any = None, dtype: Any = None, **kwargs: Any
    ) -> None:
        super().__init__(name or auto_name(type(self).__name__), dtype)
        self._fn, self._fn_kwargs = fn, kwargs
        if is_built_in(fn) and fn.__module__.endswith(("losses", "entropy")):
            self._direction = "down"

    def update_state(  # type: ignore[override]
        self, y_true: Any, y_pred: Any, sample_weight: Any = None
    ) -> None:
        values = self._fn(y_true, y_pred, **self._fn_kwargs)
        if mask_of(y_pred) is not None:
            kept = tf.cast(mask_of(y_pred), self.dtype)
            sample_weight = losses.with_mask(sample_weight, kept)
        super().update_state(values, sample_weight)


class MeanSquaredError(MeanMetricWrapper):
    def __init__(
        self, name: str = "mean_squared_error", dtype: Any = None
    ) -> None:
        super().__init__(losses.mean_squared_error, name, dtype)


class MeanAbsoluteError(MeanMetricWrapper):
    def __init__(
        self, name: str = "mean_absolute_error", dtype: Any = None
    ) -> None:
        super().__init__(losses.mean_absolute_error, name, dtype)


class RootMeanSquaredError(MeanMetricWrapper):
    """The root of the mean over all batches, not a mean of their roots."""

    def __init__(
        self, name: str = "root_mean_squared_error", dtype: Any = None
    ) -> None:
        super().__init__(losses.mean_squared_error, name, dtype)

    def update_state(  # type: ignore[override]
        self, y_true: Any, y_pred: Any, sample_weight: Any = None
    ) -> None:
        y_true, y_pred = same_rank(*losses.as_pair(y_true, y_pred))
        Mean.update_state(self, tf.square(y_pred - y_true), sample_weight)

    def result(self) -> Tensor:
        return tf.sqrt(super().result())


class BinaryCrossentropy(MeanMetricWrapper):
    def __init__(
        self,
        name: str = "binary_crossentropy",
        dtype: Any = None,
        from_logits: bool = False,
    ) -> None:
        loss = crossentropy.binary_crossentropy
        super().__init__(loss, name, dtype, from_logits=from_logits)


class CategoricalCrossentropy(MeanMetricWrapper):
    def __init__(
        self,
        name: str = "categorical_crossentropy",
        dtype: Any = None,
        from_logits: bool = False,
    ) -> None:
        loss = crossentropy.categorical_crossentropy
        super().__init__(loss, name, dtype, from_logits=from_logits)


class SparseCategoricalCrossentropy(MeanMetricWrapper):
    def __init__(
        self,
        name: str = "sparse_categorical_crossentropy",
        dtype: Any = None,
        from_logits: bool = False,
    ) -> None:
        loss = crossentropy.sparse_categorical_crossentropy
        super().__init__(loss, name, dtype, from_logits=from_logits)
