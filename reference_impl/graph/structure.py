"""Nested tuples and dicts of tensors, and the flat form that graphs use.

To tf.data a tuple is a structure and a list is a tensor, which is why
`([1, 2], [3, 4])` and `[[1, 2], [3, 4]]` are sliced differently. To
`tf.function` both are structures. Dicts are visited in key order.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.specs import (
    Composite,
    NoneTensorSpec,
    Spec,
    TensorSpec,
)
from reference_impl.graph.tensor import Tensor

Structure = Any


def map_structure(
    function: Callable[[Any], Any], value: Structure, lists: bool = True
) -> Structure:
    """Apply `function` to each leaf. A list is a leaf unless `lists`."""
    if isinstance(value, Mapping):
        mapped = {
            key: map_structure(function, value[key], lists)
            for key in sorted(value)
        }
        rebuild: Any = type(value)
        if hasattr(value, "default_factory"):
            return rebuild(value.default_factory, mapped)
        return rebuild((key, mapped[key]) for key in value)
    if isinstance(value, tuple) or (lists and isinstance(value, list)):
        items = [map_structure(function, item, lists) for item in value]
        return getattr(value, "_make", type(value))(items)
    return function(value)


def leaves(value: Structure) -> list[Any]:
    found: list[Any] = []
    map_structure(found.append, value)
    return found


def take_apart(
    value: Structure, lists: bool = False
) -> tuple[Structure, list[Tensor]]:
    """The spec of a structure, and the dense tensors that it is made of."""
    tensors: list[Tensor] = []

    def describe(leaf: Any) -> Spec:
        if leaf is None:
            return NoneTensorSpec()
        if isinstance(leaf, Composite):
            spec, parts = leaf._take_apart()
            tensors.extend(parts)
            return spec
        tensors.append(tensor := convert_to_tensor(leaf))
        return TensorSpec(tensor.shape, tensor.dtype)

    return map_structure(describe, value, lists), tensors


def put_together(spec: Structure, tensors: Iterable[Tensor]) -> Structure:
    remaining = iter(tensors)
    return map_structure(lambda leaf: leaf.assemble(remaining), spec)


def parts_of(spec: Structure) -> list[TensorSpec]:
    return [part for leaf in leaves(spec) for part in leaf.parts()]
