"""A loss function gives a value for each row. A `Loss` makes one of them.

It multiplies the rows by their weights, adds them up, and divides by the
number of rows: not by the sum of the weights. Masked steps count neither
in the sum nor in the number.
"""

from dataclasses import fields
from functools import partial
from typing import Any

import reference_impl as tf
from reference_impl.failures import Unsupported
from reference_impl.graph.structure import map_structure
from reference_impl.keras.config import Configurable, look_up, refuse_others
from reference_impl.keras.naming import auto_name
from reference_impl.keras.settings import settings
from reference_impl.keras.tensors import (
    EPSILON,
    Tensor,
    as_floats,
    as_tensor,
    mask_of,
    same_rank,
)

MEAN = "sum_over_batch_size"
REDUCTIONS = (MEAN, "mean", "mean_with_sample_weight", "sum", "none", None)
ALIASES = {
    "mse": "mean_squared_error",
    "mae": "mean_absolute_error",
    "mape": "mean_absolute_percentage_error",
    "msle": "mean_squared_logarithmic_error",
    "bce": "binary_crossentropy",
    "kld": "kl_divergence",
}


class Reduction:
    NONE, SUM, SUM_OVER_BATCH_SIZE = "none", "sum", MEAN


class Loss(Configurable):
    def __init__(
        self, name: Any = None, reduction: Any = MEAN, dtype: Any = None
    ) -> None:
        if reduction not in REDUCTIONS:
            raise ValueError(f"A reduction is one of {REDUCTIONS}")
        self.name = name or auto_name(type(self).__name__)
        self.reduction, self.dtype = reduction, dtype or "float32"

    def call(self, y_true: Tensor, y_pred: Tensor) -> Tensor:
        raise NotImplementedError

    def __call__(
        self, y_true: Any, y_pred: Any, sample_weight: Any = None
    ) -> Tensor:
        self._check_nesting(y_true, y_pred)
        predicted = as_tensor(y_pred, self.dtype)
        values = self.call(as_tensor(y_true, self.dtype), predicted)
        masks = [m for m in map(mask_of, (y_pred, values)) if m is not None]
        values, weights = as_tensor(values, self.dtype), sample_weight
        if masks:
            kept = tf.cast(masks[0] & masks[-1], self.dtype)
            if self.reduction in (MEAN, "mean"):
                kept = tf.math.divide_no_nan(kept, tf.reduce_mean(kept))
            weights = with_mask(weights, kept)
        if weights is not None:
            weights = as_tensor(weights, self.dtype)
            values, weights = same_rank(values, weights)
            values *= weights
        return self._reduced(values, weights)

    def _check_nesting(self, y_true: Any, y_pred: Any) -> None:
        if any(isinstance(y, list | tuple | dict) for y in (y_true, y_pred)):
            raise Unsupported("lists or dicts for a loss of your own")

    def _reduced(self, values: Tensor, weights: Tensor) -> Tensor:
        if self.reduction in ("none", None) or values.shape in ((), (0,)):
            return values
        if self.reduction == "sum":
            return tf.reduce_sum(values)
        count = tf.cast(tf.size(values), self.dtype)
        is_weighted = self.reduction == "mean_with_sample_weight"
        if is_weighted and weights is not None:
            count = tf.reduce_sum(weights)
        return tf.math.divide_no_nan(tf.reduce_sum(values), count)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"reduction": self.reduction}


def with_mask(weights: Any, kept: Tensor) -> Tensor:
    if weights is None:
        return kept
    kept, weights = same_rank(kept, as_tensor(weights, kept.dtype))
    return kept * weights


class FunctionLoss(Loss):
    """A `Loss` that calls `_fn`, and hands it any settings that it has."""

    _fn: Any
    _name = "loss"
    _options: dict[str, Any] = {}

    def __init__(
        self, reduction: Any = MEAN, *args: Any, **kwargs: Any
    ) -> None:
        kwargs |= zip(("name", "dtype"), args, strict=False)
        name = kwargs.pop("name", self._name)
        super().__init__(name, reduction, kwargs.pop("dtype", None))
        refuse_others(self, kwargs)

    def __post_init__(self: Any) -> None:
        names = [setting.name for setting in fields(self)]
        self._options = {name: vars(self).pop(name) for name in names}

    def _check_nesting(self, y_true: Any, y_pred: Any) -> None:
        """Keras takes a list for a structure, and pairs its items off."""
        outline = partial(map_structure, lambda _: 0)
        if outline(y_true) != outline(y_pred):
            raise ValueError("Give arrays, or lists that are nested alike")

    def call(self, y_true: Tensor, y_pred: Tensor) -> Tensor:
        return self._fn(*same_rank(y_true, y_pred), **self._options)


def get(identifier: Any) -> Any:
    if isinstance(identifier, str):
        identifier = ALIASES.get(identifier.lower(), identifier)
    if identifier in ("ce", "crossentropy"):
        raise Unsupported(f"the loss {identifier!r}. Give its full name")
    return look_up("losses", identifier)


def as_loss(identifier: Any) -> Loss:
    loss = get(identifier)
    if not callable(loss):
        raise ValueError(f"{identifier!r} is not a loss")
    if isinstance(loss, Loss):
        return loss
    wrapped = FunctionLoss()
    wrapped._fn = loss
    return wrapped


def as_pair(y_true: Any, y_pred: Any) -> tuple[Tensor, Tensor]:
    y_pred = as_floats(y_pred)
    return as_tensor(y_true, y_pred.dtype), y_pred


def _error(y_true: Any, y_pred: Any) -> Tensor:
    y_true, y_pred = same_rank(*as_pair(y_true, y_pred))
    return y_pred - y_true


def mean_squared_error(y_true: Any, y_pred: Any) -> Tensor:
    return tf.reduce_mean(tf.square(_error(y_true, y_pred)), -1)


def mean_absolute_error(y_true: Any, y_pred: Any) -> Tensor:
    return tf.reduce_mean(tf.abs(_error(y_true, y_pred)), -1)


def huber(y_true: Any, y_pred: Any, delta: float = 1.0) -> Tensor:
    """Squared near zero and absolute beyond, so outliers pull less."""
    size = tf.abs(_error(y_true, y_pred))
    near, far = size * size / 2, delta * (size - delta / 2)
    return tf.reduce_mean(tf.where(size <= delta, near, far), -1)


def hinge(y_true: Any, y_pred: Any) -> Tensor:
    """Labels are -1 or 1. A batch of only 0 and 1 is converted."""
    y_true, y_pred = as_pair(y_true, y_pred)
    is_binary = tf.reduce_all((y_true == 0) | (y_true == 1))
    y_true = tf.where(is_binary, 2 * y_true - 1, y_true)
    return tf.reduce_mean(tf.maximum(1 - y_true * y_pred, 0), -1)


def kl_divergence(y_true: Any, y_pred: Any) -> Tensor:
    p, q = (tf.clip_by_value(y, EPSILON, 1) for y in as_pair(y_true, y_pred))
    return tf.reduce_sum(p * tf.math.log(p / q), -1)


class MeanSquaredError(FunctionLoss):
    _name, _fn = "mean_squared_error", staticmethod(mean_squared_error)


class MeanAbsoluteError(FunctionLoss):
    _name, _fn = "mean_absolute_error", staticmethod(mean_absolute_error)


@settings
class Huber(FunctionLoss):
    _name, _fn = "huber_loss", staticmethod(huber)
    delta: float = 1.0


class Hinge(FunctionLoss):
    _name, _fn = "hinge", staticmethod(hinge)


class KLDivergence(FunctionLoss):
    _name, _fn = "kl_divergence", staticmethod(kl_divergence)
