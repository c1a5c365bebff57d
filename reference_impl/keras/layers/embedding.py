"""Embedding: a table with one trained row for each token.

Looking a row up gives what a Dense layer would give for a one-hot input,
without the multiplying. Both layers here can also start a mask, which tells
later layers which steps of a sequence are only padding.
"""

from dataclasses import KW_ONLY, InitVar
from typing import Any

import reference_impl as tf
from reference_impl.keras.layer import Layer
from reference_impl.keras.layers import common
from reference_impl.keras.settings import settings
from reference_impl.keras.tensors import Tensor, as_floats


@settings
class Embedding(Layer):
    _read_only = ("embeddings",)

    input_dim: int
    output_dim: int
    embeddings_initializer: Any = "uniform"
    embeddings_regularizer: Any = None
    _: KW_ONLY
    mask_zero: bool = False
    input_length: InitVar[Any] = None  # Keras 3 ignores it.

    def __post_init__(self, input_length: Any) -> None:
        self.input_dim = common.positive(self.input_dim)
        self.output_dim = common.positive(self.output_dim)
        self.supports_masking = self.mask_zero
        common.look_up_names(self)

    def build(self, input_shape: Any = None) -> None:
        if not self.built:
            shape = (self.input_dim, self.output_dim)
            self.embeddings = common.weight(self, "embeddings", shape)

    def call(self, inputs: Tensor) -> Tensor:
        ids = inputs if inputs.dtype == "int64" else tf.cast(inputs, "int32")
        ids = tf.where(ids < 0, ids + self.input_dim, ids)
        return tf.gather(self.embeddings, ids)

    def compute_mask(self, inputs: Tensor, mask: Tensor = None) -> Tensor:
        """Token 0 still has a row of its own, which is not zeros."""
        return inputs != 0 if self.mask_zero else None


class Masking(Layer):
    """Masks each step whose features all equal `mask_value`."""

    def __init__(self, mask_value: float = 0.0, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.mask_value, self.built = mask_value, True

    def call(self, inputs: Tensor) -> Tensor:
        return tf.where(self.compute_mask(inputs)[..., None], inputs, 0)

    def compute_mask(self, inputs: Tensor, mask: Tensor = None) -> Tensor:
        return tf.reduce_any(as_floats(inputs) != self.mask_value, -1)
