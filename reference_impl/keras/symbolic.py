"""`KerasTensor`: a shape and a dtype, which remembers what made it.

A layer that is called on one computes nothing. It makes its weights, works
out the shape of its result, and leaves a `Node`. A functional model is
these nodes, found by walking back from the outputs.
"""

from typing import Any, NoReturn

import reference_impl as tf
from reference_impl.failures import Unsupported
from reference_impl.graph.convert import Readable
from reference_impl.graph.structure import leaves, map_structure
from reference_impl.graph.tracing import record
from reference_impl.keras.naming import auto_name
from reference_impl.keras.tensors import Tensor


class KerasTensor(Readable):
    __array_priority__ = 200
    _node: "Node"

    def __init__(
        self, shape: Any, dtype: Any = "float32", name: str | None = None
    ) -> None:
        self.shape = tuple(shape)
        self.dtype: Any = tf.as_dtype(dtype).name
        self.name = name or auto_name("keras_tensor")

    @property
    def ndim(self) -> int:
        return len(self.shape)

    def read_value(self) -> NoReturn:
        raise ValueError(
            "A KerasTensor has no value, so a TensorFlow op cannot take it. "
            "Put the op in a layer, and call that."
        )

    def __bool__(self) -> NoReturn:
        raise TypeError("A KerasTensor has no value to test")

    def __iter__(self) -> NoReturn:
        raise NotImplementedError("A KerasTensor cannot be iterated over")

    def _refused(self, *others: Any) -> NoReturn:
        raise Unsupported("this operator on a KerasTensor")

    __lt__ = __le__ = __gt__ = __ge__ = __ne__ = __and__ = __or__ = _refused
    __invert__ = __floordiv__ = __mod__ = __abs__ = __rpow__ = _refused

    def __repr__(self) -> str:
        return (
            f"<KerasTensor shape={self.shape}, dtype={self.dtype}, "
            f"sparse=False, ragged=False, name={self.name}>"
        )


def symbols_in(value: Any) -> list[KerasTensor]:
    return [leaf for leaf in leaves(value) if isinstance(leaf, KerasTensor)]


class Node:
    """One call of a layer. A shared layer has several."""

    def __init__(self, layer: Any, arguments: Any, outputs: Any) -> None:
        self.layer, self.arguments, self.outputs = layer, arguments, outputs
        self.inputs = symbols_in(arguments)
        for output in leaves(outputs):
            output._node = self
        layer._nodes.append(self)


def call_with(layer: Any, arguments: Any, values: dict[int, Tensor]) -> Any:
    """Call the layer, with a value in the place of each KerasTensor."""
    args, kwargs = map_structure(
        lambda x: values[id(x)] if isinstance(x, KerasTensor) else x,
        arguments,
    )
    return layer(*args, **kwargs)


def traced_specs(layer: Any, arguments: Any) -> Any:
    """Tracing finds the shapes, so no layer needs a rule of its own."""
    symbols = symbols_in(arguments)

    def run(tensors: list[Tensor]) -> Any:
        values = dict(zip(map(id, symbols), tensors, strict=True))
        return call_with(layer, arguments, values)

    specs = [tf.TensorSpec(x.shape, x.dtype) for x in symbols]
    traced = record(run, specs, lists=True)
    layer._clear_losses()
    return traced.output_spec


def is_shape(value: Any) -> bool:
    return isinstance(value, tf.TensorShape) or (
        isinstance(value, tuple | list)
        and all(isinstance(size, int | None) for size in value)
    )


def map_shapes(function: Any, shapes: Any) -> Any:
    """Like `map_structure`, where a tuple of sizes is a leaf."""
    if is_shape(shapes):
        return function(tuple(shapes))
    if isinstance(shapes, dict):
        return {key: map_shapes(function, shapes[key]) for key in shapes}
    return type(shapes)(map_shapes(function, each) for each in shapes)
