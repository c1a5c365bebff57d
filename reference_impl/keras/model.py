"""A model is a layer that can also be trained, summarised and saved.

There are three ways to make one. A subclass writes its own `call`, and can
do anything. `Model(inputs, outputs)` and `Sequential` hold a graph of
layers, so their shapes are known, and checked, before any data is.
"""

from collections.abc import Callable
from typing import Any

from reference_impl.keras import fit, saving
from reference_impl.keras.config import Config
from reference_impl.keras.functional import LayerGraph
from reference_impl.keras.graph_config import graph_config, graph_from_config
from reference_impl.keras.layer import Layer, one_or_all
from reference_impl.keras.layers.operators import Operator
from reference_impl.keras.summary import summary
from reference_impl.keras.trainer import Trainer


class FromGraph:
    """Unlike a property, it leaves its name free for a subclass to use."""

    def __init__(self, read: Callable[[LayerGraph], Any]) -> None:
        self.read = read

    def __get__(self, model: Any, kind: Any) -> Any:
        if getattr(model, "_graph", None) is None:
            raise AttributeError("The model has no graph of layers")
        return self.read(model._graph)


def _shapes(tensors: list[Any]) -> Any:
    return one_or_all([x.shape for x in tensors])


class Model(Trainer):
    _graph: LayerGraph | None = None
    inputs = FromGraph(lambda graph: graph.inputs)
    outputs = FromGraph(lambda graph: graph.outputs)
    input_shape = FromGraph(lambda graph: _shapes(graph.inputs))
    output_shape = FromGraph(lambda graph: _shapes(graph.outputs))

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        if cls is Model and (args or "inputs" in kwargs):
            return super().__new__(Functional)
        # Keras drops the arguments here. So a subclass with no `get_config`
        # is saved as if it had been made with its defaults.
        return super().__new__(cls)

    def __init__(
        self, inputs: Any = None, outputs: Any = None, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        if inputs is not None or outputs is not None:
            self._graph = LayerGraph(inputs, outputs)
            self._track(self.layers)
            self.output_names = [x._node.layer.name for x in self.outputs]
            self.built = self._takes_any_input = True

    def call(
        self, inputs: Any, training: Any = None, mask: Any = None
    ) -> Any:
        if self._graph is None:
            raise NotImplementedError(f"{type(self).__name__} has no `call`")
        return self._graph.run(inputs, mask)

    fit, evaluate, predict = fit.fit, fit.evaluate, fit.predict
    summary = summary
    save = saving.save_model
    save_weights, load_weights = saving.save_weights, saving.load_weights

    @property
    def layers(self) -> list[Any]:
        layers = self._graph.layers if self._graph else self._own(Layer)
        return [layer for layer in layers if type(layer) is not Operator]

    def get_layer(self, name: Any = None, index: Any = None) -> Layer:
        if (name is None) == (index is None):
            raise ValueError("Give a `name` or an `index`")
        if name is None and index < len(self.layers):
            return self.layers[index]
        for layer in self.layers:
            if layer.name == name:
                return layer
        raise ValueError(f"There is no layer {name or index}")

    @property
    def input(self) -> Any:
        return self._graph.input if self._graph else super().input

    @property
    def output(self) -> Any:
        return self._graph.output if self._graph else super().output

    def get_config(self) -> Config:
        if self._graph is None:
            return super().get_config()
        config = {"name": self.name, "trainable": self.trainable}
        return config | {"graph": graph_config(self._graph)}

    @classmethod
    def from_config(cls, config: Config) -> Any:
        if "graph" not in config:
            return super().from_config(config)
        rest = dict(config)
        return cls(*graph_from_config(rest.pop("graph")), **rest)


class Functional(Model):
    """What `Model(inputs, outputs)` gives."""
