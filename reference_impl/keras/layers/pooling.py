"""Pooling: keep one number from each window, or from the whole input.

It has no weights, and treats each channel by itself. Unlike a convolution,
it moves by a whole window at a time unless it is given strides.
"""

from typing import Any

import reference_impl as tf
from reference_impl.keras.layer import Layer, check_input
from reference_impl.keras.layers.common import sizes
from reference_impl.keras.tensors import Tensor, as_floats


class Pooling(Layer):
    rank: int
    _pool: Any

    def __init__(
        self,
        pool_size: Any = 2,
        strides: Any = None,
        padding: str = "valid",
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.pool_size = sizes(pool_size, self.rank)
        self.strides = sizes(strides or pool_size, self.rank)
        self.padding, self.built = padding.lower(), True
        if self.padding not in ("valid", "same"):
            raise ValueError(f"No padding here is called {padding!r}")

    def call(self, inputs: Tensor) -> Tensor:
        check_input(inputs, self.rank + 2)
        padding = self.padding.upper()
        if self.rank == 2:
            return self._pool(inputs, self.pool_size, self.strides, padding)
        size, strides = (1, *self.pool_size), (1, *self.strides)
        return self._pool(inputs[:, None], size, strides, padding)[:, 0]


class MaxPooling1D(Pooling):
    rank, _pool = 1, staticmethod(tf.nn.max_pool2d)


class MaxPooling2D(Pooling):
    rank, _pool = 2, staticmethod(tf.nn.max_pool2d)


class AveragePooling1D(Pooling):
    rank, _pool = 1, staticmethod(tf.nn.avg_pool2d)


class AveragePooling2D(Pooling):
    rank, _pool = 2, staticmethod(tf.nn.avg_pool2d)


class GlobalPooling(Layer):
    """Unlike Flatten, it gives the same shape for an input of any size."""

    rank: int
    _reduce: Any

    def __init__(self, *, keepdims: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.keepdims, self.built = keepdims, True

    def call(self, inputs: Tensor) -> Tensor:
        check_input(inputs, self.rank + 2)
        return self._reduce(inputs, [1, 2][: self.rank], self.keepdims)


class GlobalMaxPooling1D(GlobalPooling):
    rank, _reduce = 1, staticmethod(tf.reduce_max)


class GlobalMaxPooling2D(GlobalPooling):
    rank, _reduce = 2, staticmethod(tf.reduce_max)


def _mean(x: Tensor, axes: Any, keepdims: bool) -> Tensor:
    return tf.reduce_mean(as_floats(x), axes, keepdims)


class GlobalAveragePooling2D(GlobalPooling):
    rank, _reduce = 2, staticmethod(_mean)


class GlobalAveragePooling1D(GlobalPooling):
    """The one pooling layer that leaves masked steps out."""

    def call(self, inputs: Tensor, mask: Tensor = None) -> Tensor:
        check_input(inputs, 3)
        if mask is None:
            return _mean(inputs, 1, self.keepdims)
        kept = tf.cast(mask, "bool")[..., None]
        total = tf.reduce_sum(tf.where(kept, inputs, 0), 1, self.keepdims)
        count = tf.reduce_sum(tf.cast(kept, total.dtype), 1, self.keepdims)
        return total / count

    def compute_mask(self, inputs: Tensor, mask: Tensor = None) -> None:
        return None
