"""A stack of layers, each with one input and one output.

Once the shape of its input is known, it is a functional model like any
other. Until then it has no weights.
"""

from typing import Any

from reference_impl.failures import Unsupported
from reference_impl.keras.config import Config
from reference_impl.keras.functional import LayerGraph
from reference_impl.keras.layer import Layer
from reference_impl.keras.layers.input import InputLayer
from reference_impl.keras.model import Model
from reference_impl.keras.naming import auto_name
from reference_impl.keras.serialization import (
    is_loading,
    serialize_keras_object,
)
from reference_impl.keras.symbolic import KerasTensor, is_shape


class Sequential(Model):
    _is_locked = property(lambda self: False, lambda self, value: None)

    def __init__(
        self, layers: Any = None, trainable: bool = True, name: Any = None
    ) -> None:
        super().__init__(trainable=trainable, name=name)
        self._stack: list[Any] = []
        for layer in layers or ():
            self.add(layer, rebuild=False)
        self._rebuild()

    def add(self, layer: Any, rebuild: bool = True) -> None:
        if isinstance(layer, KerasTensor):
            layer = layer._node.layer
        if not isinstance(layer, Layer):
            raise ValueError(f"Only a layer can be added, not {layer!r}")
        if any(x.name == layer.name and x is not layer for x in self._stack):
            raise ValueError(f"Two layers are called {layer.name!r}")
        if self._stack and isinstance(layer, InputLayer):
            raise ValueError("An input can only come first")
        if not self._stack and layer._input_shape_arg:
            self._stack.append(InputLayer(layer._input_shape_arg))
        self._stack.append(layer)
        if rebuild:
            self._rebuild()

    def pop(self, rebuild: bool = True) -> Layer:
        layer = self._stack.pop()
        self._track(self._stack)  # It may be in the stack twice.
        self._rebuild()
        return layer

    def _rebuild(self) -> None:
        self._graph, self.built = None, False
        if len(self._stack) > 1:
            first = self._stack[0]
            if isinstance(first, InputLayer):
                self.build(first.batch_shape)
            elif isinstance(first, Model) and first._graph:
                self.build(first.input_shape)

    def build(self, input_shape: Any = None) -> None:
        if not self._stack:
            raise ValueError("A Sequential model needs at least one layer")
        if not is_shape(input_shape):  # Such as a dict. `call` copes.
            return
        if not isinstance(self._stack[0], InputLayer):
            dtype = self._stack[0].input_dtype
            start = InputLayer(batch_shape=tuple(input_shape), dtype=dtype)
            self._stack.insert(0, start)
        if self._stack[0].batch_shape != tuple(input_shape):
            raise ValueError(f"The input is {self._stack[0].batch_shape}")
        x = inputs = self._stack[0].output
        for layer in self.layers:
            x = layer(x)
        self._graph = LayerGraph(inputs, x)
        auto_name("Functional")  # Keras uses up a name here.

    def call(
        self, inputs: Any, training: Any = None, mask: Any = None
    ) -> Any:
        if self._graph:
            return self._graph.run(inputs, mask)
        for layer in self.layers:
            inputs = layer(inputs)
        return inputs

    @property
    def layers(self) -> list[Any]:
        return [x for x in self._stack if not isinstance(x, InputLayer)]

    @property
    def input_dtype(self) -> Any:
        return self._stack[0].input_dtype

    input, output = vars(Layer)["input"], vars(Layer)["output"]

    def get_config(self) -> Config:
        layers = serialize_keras_object(list(self._stack))
        config = {"name": self.name, "trainable": self.trainable}
        return config | {"layers": layers}

    @classmethod
    def from_config(cls, config: Config) -> Any:
        """Keras's leaves the model half built, for a loader to finish."""
        if not is_loading():
            raise Unsupported("`Sequential.from_config`")
        return super().from_config(config)
