"""The three recurrent cells, and the layers that are made of them.

A simple cell multiplies its state by one matrix at every step, so over many
steps a gradient fades or explodes. The other two have gates, between 0 and
1, which can let a state pass through a step unchanged. Each gate has
weights of its own, side by side in one kernel.
"""

from dataclasses import KW_ONLY
from typing import Any

import reference_impl as tf
from reference_impl.keras.config import parameters
from reference_impl.keras.layer import Layer
from reference_impl.keras.layers import common
from reference_impl.keras.layers.dropout import dropped
from reference_impl.keras.layers.rnn import RNN
from reference_impl.keras.naming import snake_case
from reference_impl.keras.seeds import SeedGenerator
from reference_impl.keras.settings import settings
from reference_impl.keras.tensors import Shape, Tensor


@settings
class Cell(Layer):
    _parts = 1  # How many sums of `units` values it needs.
    _has_two_biases = False

    units: int
    activation: Any = "tanh"
    _: KW_ONLY
    use_bias: bool = True
    kernel_initializer: Any = "glorot_uniform"
    recurrent_initializer: Any = "orthogonal"
    kernel_regularizer: Any = None
    recurrent_regularizer: Any = None
    dropout: float = 0.0
    seed: Any = None

    def __post_init__(self) -> None:
        self.units = self.output_size = common.positive(self.units)
        self.state_size: Any = self.units
        common.look_up_names(self)
        self.seed_generator = SeedGenerator(self.seed)

    def build(self, input_shape: Shape) -> None:
        width = self._parts * self.units
        self.kernel = common.weight(self, "kernel", (input_shape[-1], width))
        self.recurrent_kernel = self.add_weight(
            (self.units, width),
            self.recurrent_initializer,
            regularizer=self.recurrent_regularizer,
            name="recurrent_kernel",
        )
        self.bias: Tensor = None
        if self.use_bias:
            shape = (2, width) if self._has_two_biases else (width,)
            self.bias = self.add_weight(shape, self._first_bias, name="bias")

    def _first_bias(self, shape: Shape, dtype: Any) -> Tensor:
        return tf.zeros(shape, dtype)

    def _dropped(self, sequences: Tensor) -> Tensor:
        """The same features are dropped at every step."""
        if not 0 < self.dropout < 1:
            return sequences
        seeds = self.seed_generator
        return dropped(sequences, self.dropout, seeds, (None, 1, None))

    def _sums(self, x: Tensor, h: Tensor) -> Tensor:
        sums = x @ self.kernel + h @ self.recurrent_kernel
        return sums + self.bias if self.use_bias else sums


class SimpleRNNCell(Cell):
    def call(self, inputs: Tensor, states: list[Tensor]) -> Any:
        h = self.activation(self._sums(inputs, states[0]))
        return h, [h]


class LSTMCell(Cell):
    """Beside its output `h` it carries a memory `c`, behind a gate."""

    _parts = 4

    def __post_init__(self) -> None:
        super().__post_init__()
        self.state_size = [self.units, self.units]

    def call(self, inputs: Tensor, states: list[Tensor]) -> Any:
        h, c = states
        write, keep, new, show = tf.split(self._sums(inputs, h), 4, axis=1)
        c = tf.sigmoid(keep) * c + tf.sigmoid(write) * self.activation(new)
        h = tf.sigmoid(show) * self.activation(c)
        return h, [h, c]

    def _first_bias(self, shape: Shape, dtype: Any) -> Tensor:
        """The forget gate starts open, so the memory lasts at first."""
        return tf.repeat(tf.constant([0, 1, 0, 0], dtype), self.units)


class GRUCell(Cell):
    """One state, which a gate blends with a new candidate."""

    _parts = 3
    _has_two_biases = True  # One for the inputs, and one for the state.

    def call(self, inputs: Tensor, states: list[Tensor]) -> Any:
        (h,) = states
        fresh, old = inputs @ self.kernel, h @ self.recurrent_kernel
        if self.use_bias:
            fresh, old = fresh + self.bias[0], old + self.bias[1]
        fresh, old = tf.split(fresh, 3, axis=1), tf.split(old, 3, axis=1)
        keep, reset = (tf.sigmoid(fresh[i] + old[i]) for i in (0, 1))
        candidate = self.activation(fresh[2] + reset * old[2])
        h = keep * h + (1 - keep) * candidate
        return h, [h]


class CellLayer(RNN):
    """An `RNN` that makes its own cell, from the arguments for one."""

    _cell: type[Cell]
    _read_only = ("units", "activation")

    def __init__(
        self, units: int, activation: Any = "tanh", **kwargs: Any
    ) -> None:
        names = parameters(Cell.__init__)
        own = {name: kwargs.pop(name) for name in names if name in kwargs}
        for shared in kwargs.keys() & {"dtype", "trainable"}:
            own[shared] = kwargs[shared]
        own["name"] = snake_case(self._cell.__name__)
        super().__init__(self._cell(units, activation, **own), **kwargs)
        self.units, self.activation = self.cell.units, self.cell.activation


class SimpleRNN(CellLayer):
    _cell = SimpleRNNCell


class LSTM(CellLayer):
    _cell = LSTMCell


class GRU(CellLayer):
    _cell = GRUCell
