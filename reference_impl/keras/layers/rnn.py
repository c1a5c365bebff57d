"""A recurrent layer: one cell, applied to each step of a sequence in turn.

The cell takes a step and a state, and gives an output and the next state.
It has the same weights at every step. At a masked step the state is carried
over, and the last output is repeated. In Keras 3.16 the mask ends here, so
a later layer has to be given it.
"""

from typing import Any

import reference_impl as tf
from reference_impl.failures import refuse_arguments
from reference_impl.graph.structure import leaves
from reference_impl.keras.config import Config
from reference_impl.keras.layer import Layer, check_input
from reference_impl.keras.serialization import serialize_keras_object
from reference_impl.keras.settings import settings
from reference_impl.keras.tensors import Shape, Tensor, as_tensor


@settings
class RNN(Layer):
    cell: Any
    return_sequences: bool = False
    return_state: bool = False
    go_backwards: bool = False
    stateful: bool = False
    unroll: bool = False
    zero_output_for_mask: bool = False

    def __post_init__(self) -> None:
        is_stack = isinstance(self.cell, list | tuple)
        refuse_arguments("RNN", stateful=self.stateful, cell=is_stack)

    def build(
        self, sequences_shape: Shape, initial_state_shape: Any = None
    ) -> None:
        if len(sequences_shape) != 3:
            raise ValueError(
                f"Expected (batch, steps, features): {sequences_shape}"
            )
        if not self.cell.built:
            self.cell.build((sequences_shape[0], sequences_shape[2]))

    def call(
        self,
        sequences: Tensor,
        initial_state: Any = None,
        mask: Tensor = None,
        training: Any = False,
    ) -> Any:
        check_input(sequences, 3)
        x, mask = tf.cast(sequences, self.dtype), leaves(mask)[0]
        if training and hasattr(self.cell, "_dropped"):
            x = self.cell._dropped(x)
        if self.go_backwards:
            x = tf.reverse(x, [1])
            mask = None if mask is None else tf.reverse(mask, [1])
        if initial_state is None:
            initial_state = self.get_initial_state(tf.shape(x)[0])
        states = [as_tensor(s, self.dtype) for s in leaves(initial_state)]
        outputs, last, states = self._over_time(x, mask, states)
        output = outputs if self.return_sequences else last
        return (output, *states) if self.return_state else output

    def get_initial_state(self, batch_size: Any) -> list[Tensor]:
        if "get_initial_state" in dir(self.cell):
            return leaves(self.cell.get_initial_state(batch_size=batch_size))
        sizes = leaves(self.cell.state_size)
        return [tf.zeros([batch_size, n], self.dtype) for n in sizes]

    def _step(
        self, x: Tensor, kept: Tensor, last: Tensor, states: Any
    ) -> Any:
        output, new_states = self.cell(x, states)
        if kept is None:
            return output, leaves(new_states)
        kept = tf.cast(kept, "bool")[:, None]
        repeated = 0 if self.zero_output_for_mask or last is None else last
        pairs = zip(leaves(new_states), states, strict=True)
        states = [tf.where(kept, new, old) for new, old in pairs]
        return tf.where(kept, output, repeated), states

    def _over_time(self, x: Tensor, mask: Tensor, states: Any) -> Any:
        if x.shape[1] is None:
            return self._in_a_graph_loop(x, mask, states)
        outputs: list[Tensor] = [None]
        for t, step in enumerate(tf.unstack(x, axis=1)):
            kept = None if mask is None else mask[:, t]
            output, states = self._step(step, kept, outputs[-1], states)
            outputs.append(output)
        return tf.stack(outputs[1:], 1), outputs[-1], states

    def _in_a_graph_loop(self, x: Tensor, mask: Tensor, states: Any) -> Any:
        """The same, for a trace that does not know the number of steps."""
        if self.unroll:
            raise ValueError("Only a known number of steps can be unrolled")

        def body(t: Tensor, outputs: Any, last: Tensor, states: Any) -> Any:
            kept = None if mask is None else mask[:, t]
            output, states = self._step(x[:, t], kept, last, states)
            return t + 1, outputs.write(t, output), output, states

        steps = tf.shape(x)[1]
        blank = tf.zeros_like(self.cell(x[:, 0], states)[0])
        outputs = tf.TensorArray(x.dtype, steps, element_shape=blank.shape)
        _, outputs, last, states = tf.while_loop(
            lambda t, *_: t < steps, body, (0, outputs, blank, states)
        )
        return tf.transpose(outputs.stack(), [1, 0, 2]), last, states


class Bidirectional(Layer):
    """Two copies of a layer, with separate weights. One reads backwards."""

    def __init__(
        self, layer: RNN, merge_mode: str = "concat", **kwargs: Any
    ) -> None:
        refuse_arguments("Bidirectional", merge_mode=merge_mode != "concat")
        refuse_arguments("Bidirectional", layer=layer.go_backwards)
        super().__init__(**kwargs)
        self.return_sequences = layer.return_sequences
        self.return_state = layer.return_state
        self.forward_layer = _copy(layer, "forward")
        self.backward_layer = _copy(layer, "backward")

    def build(self, sequences_shape: Shape) -> None:
        self.forward_layer.build(sequences_shape)
        self.backward_layer.build(sequences_shape)

    def call(
        self, sequences: Tensor, mask: Tensor = None, training: Any = None
    ) -> Any:
        ahead, *states = leaves(self.forward_layer(sequences, mask=mask))
        back, *more = leaves(self.backward_layer(sequences, mask=mask))
        if self.return_sequences:
            back = tf.reverse(back, [1])
        output = tf.concat([ahead, back], -1)
        return (output, *states, *more) if self.return_state else output

    def get_config(self) -> Config:
        layer = serialize_keras_object(self.forward_layer)
        return super().get_config() | {"layer": layer}


def _copy(layer: RNN, way: str) -> RNN:
    config = layer.get_config()
    config["name"] = f"{way}_{layer.name.removeprefix('forward_')}"
    config["go_backwards"] = way == "backward"
    config["zero_output_for_mask"] = layer.return_sequences
    return type(layer).from_config(config)
