"""Convolution: one small Dense layer, applied to every window of the input.

So its weights number `window * channels * filters + filters`, whatever the
size of the image. A sequence is treated as an image that is one row high.
"""

from dataclasses import KW_ONLY
from typing import Any, ClassVar

import reference_impl as tf
from reference_impl.keras.layer import Layer, check_input
from reference_impl.keras.layers import common
from reference_impl.keras.settings import settings
from reference_impl.keras.tensors import Shape, Tensor


@settings
class Convolution(Layer):
    rank: ClassVar[int]
    _read_only = ("kernel",)

    filters: int
    kernel_size: Any
    strides: Any = 1
    padding: str = "valid"
    _: KW_ONLY
    dilation_rate: Any = 1
    activation: Any = None
    use_bias: bool = True
    kernel_initializer: Any = "glorot_uniform"
    bias_initializer: Any = "zeros"
    kernel_regularizer: Any = None
    bias_regularizer: Any = None

    def __post_init__(self) -> None:
        self.filters = common.positive(self.filters)
        self.kernel_size = common.sizes(self.kernel_size, self.rank)
        self.strides = common.sizes(self.strides, self.rank)
        self.dilation_rate = common.sizes(self.dilation_rate, self.rank)
        self.padding = self.padding.lower()
        common.look_up_names(self)
        if self.padding not in ("valid", "same", "causal")[: 4 - self.rank]:
            raise ValueError(f"No padding here is called {self.padding!r}")
        if max(self.strides) > 1 and max(self.dilation_rate) > 1:
            raise ValueError("Give strides or a dilation, but not both")

    def build(self, input_shape: Shape) -> None:
        shape = (*self.kernel_size, input_shape[-1], self.filters)
        self.kernel = common.weight(self, "kernel", shape)
        self.bias: Tensor = None
        if self.use_bias:
            self.bias = common.weight(self, "bias", (self.filters,))

    def call(self, inputs: Tensor) -> Tensor:
        check_input(inputs, self.rank + 2, self.kernel.shape[-2])
        sums = self._convolved(tf.cast(inputs, self.dtype))
        if 0 in sums.shape[1:]:
            raise ValueError(f"{inputs.shape} is too small for the kernel")
        return self.activation(sums + self.bias if self.use_bias else sums)

    def _convolved(self, x: Tensor) -> Tensor:
        raise NotImplementedError


class Conv2D(Convolution):
    rank = 2

    def _convolved(self, x: Tensor) -> Tensor:
        steps, gaps = self.strides, self.dilation_rate
        padding = self.padding.upper()
        return tf.nn.conv2d(x, self.kernel, steps, padding, dilations=gaps)


class Conv1D(Convolution):
    rank = 1

    def _convolved(self, x: Tensor) -> Tensor:
        padding: Any = self.padding.upper()
        if padding == "CAUSAL":  # All of it in front, so no step sees ahead.
            reach = self.dilation_rate[0] * (self.kernel_size[0] - 1)
            padding = [[0, 0], [0, 0], [reach, 0], [0, 0]]
        steps, gaps = (1, *self.strides), (1, *self.dilation_rate)
        row, kernel = x[:, None], self.kernel[None]
        sums = tf.nn.conv2d(row, kernel, steps, padding, dilations=gaps)
        return sums[:, 0]
