"""Dense: every unit is a weighted sum of all the inputs, plus a bias.

It works on the last axis alone. Given a sequence, it applies the same
weights to each step, so its size does not depend on the other axes.
"""

from typing import Any

import reference_impl as tf
from reference_impl.keras.layer import Layer, check_input
from reference_impl.keras.layers import common
from reference_impl.keras.settings import settings
from reference_impl.keras.tensors import Shape, Tensor


@settings
class Dense(Layer):
    supports_masking = True
    _read_only = ("kernel",)

    units: int
    activation: Any = None
    use_bias: bool = True
    kernel_initializer: Any = "glorot_uniform"
    bias_initializer: Any = "zeros"
    kernel_regularizer: Any = None
    bias_regularizer: Any = None

    def __post_init__(self) -> None:
        self.units = common.positive(self.units)
        common.look_up_names(self)

    def build(self, input_shape: Shape) -> None:
        shape = (input_shape[-1], self.units)
        self.kernel = common.weight(self, "kernel", shape)
        self.bias: Tensor = None
        if self.use_bias:
            self.bias = common.weight(self, "bias", (self.units,))

    def call(self, inputs: Tensor) -> Tensor:
        check_input(inputs, width=self.kernel.shape[0])
        sums = tf.matmul(tf.cast(inputs, self.dtype), self.kernel)
        if self.bias is not None:
            sums += self.bias
        return self.activation(sums)
