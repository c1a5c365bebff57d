"""A functional model: a graph of layers, recorded on KerasTensors.

To run it, call the layers again, in order, on real tensors. Because the
graph is data, it can be checked, printed and saved before it has run.
"""

from collections import Counter
from typing import Any

import reference_impl as tf
from reference_impl.failures import Unsupported
from reference_impl.graph.structure import leaves, nested_like
from reference_impl.keras.layer import Layer
from reference_impl.keras.layers.input import InputLayer
from reference_impl.keras.symbolic import KerasTensor, Node, call_with
from reference_impl.keras.tensors import Tensor, as_tensor, mask_of, set_mask


class LayerGraph:
    def __init__(self, inputs: Any, outputs: Any) -> None:
        self.input, self.output = inputs, outputs
        self.inputs, self.outputs = leaves(inputs), leaves(outputs)
        for x in self.inputs + self.outputs:
            if not isinstance(x, KerasTensor):
                raise ValueError(f"Expected a KerasTensor, not {x!r}")
        if any(type(x._node.layer) is not InputLayer for x in self.inputs):
            raise Unsupported("a model that starts in the middle of another")
        self.nodes: list[Node] = []  # Each comes after those that it needs.
        self._met: dict[Layer, None] = {}
        for output in self.outputs:
            self._walk_back(output._node)
        self.depths = self._depths()
        unused = [x._node.layer for x in self.inputs]
        unused = [layer for layer in unused if layer not in self._met]
        depth = {n.layer: self.depths[n] for n in reversed(self.nodes)}
        self.layers = sorted(
            [*unused, *self._met], key=lambda layer: -depth.get(layer, 0)
        )
        for name, count in Counter(x.name for x in self.layers).items():
            if count > 1:
                raise ValueError(f"{count} layers are called {name!r}")

    def _walk_back(self, node: Node) -> None:
        if node in self.nodes:
            return
        is_input = type(node.layer) is InputLayer
        if is_input and not any(x is node.outputs for x in self.inputs):
            raise ValueError(f"The inputs must include {node.layer.name}")
        self._met.setdefault(node.layer)
        for x in node.inputs:
            self._walk_back(x._node)
        self.nodes.append(node)

    def _depths(self) -> dict[Node, int]:
        """How far each node is from the outputs. It orders the weights."""
        depths: dict[Any, int] = Counter()
        for node in reversed(self.nodes):
            depth = max(depths[node], depths[node.layer])
            depths[node] = depths[node.layer] = depth
            for x in node.inputs:
                depths[x._node] = max(depths[x._node], depth + 1)
        return {node: depths[node] for node in self.nodes}

    def run(self, inputs: Any, mask: Any, any_size: bool = False) -> Any:
        given = self._in_order(inputs)
        masks = map(mask_of, given) if mask is None else leaves(mask)
        values = {}
        for symbol, x, each in zip(self.inputs, given, masks, strict=False):
            values[id(symbol)] = x = _fitted(x, symbol, any_size)
            if each is not None:
                set_mask(x, each)
        for node in self.nodes:
            if node.inputs:
                results = call_with(node.layer, node.arguments, values)
                made = map(id, leaves(node.outputs))
                values.update(zip(made, leaves(results), strict=True))
        results = [values[id(symbol)] for symbol in self.outputs]
        is_one = len(results) == 1 and not isinstance(self.output, dict)
        return results[0] if is_one else nested_like(self.output, results)

    def _in_order(self, inputs: Any) -> list[Any]:
        if isinstance(inputs, dict):
            is_keyed = isinstance(self.input, dict)
            names = [x._node.layer.name for x in self.inputs]
            names = sorted(self.input) if is_keyed else names
            if missing := set(names) - set(inputs):
                raise ValueError(f"The inputs lack {sorted(missing)}")
            inputs = [inputs[name] for name in names]
        elif isinstance(self.input, dict):
            raise Unsupported("a list for a model whose inputs are a dict")
        if len(given := leaves(inputs)) != len(self.inputs):
            raise ValueError(f"Expected {len(self.inputs)} input tensors")
        return given


def _fitted(value: Any, symbol: KerasTensor, any_size: bool) -> Tensor:
    """Cast it, and add or drop a last axis of 1. Any batch size will do."""
    if not hasattr(type(value), "__array__"):
        raise ValueError(f"Expected a tensor or an array, not {value!r}")
    x, wanted = as_tensor(value, symbol.dtype), symbol.shape
    if len(x.shape) == len(wanted) + 1 and x.shape[-1] == 1:
        x = tf.squeeze(x, -1)
    elif len(x.shape) == len(wanted) - 1 and wanted[-1] == 1:
        x = tf.expand_dims(x, -1)
    fits = any_size or x.shape[1:].is_compatible_with(wanted[1:])
    if len(x.shape) != len(wanted) or not fits:
        raise ValueError(f"Expected the shape {wanted}, not {x.shape}")
    return x
