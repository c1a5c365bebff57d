"""Nested tuples and dicts of tensors, and the flat form that graphs use.

To tf.data a tuple is a structure and a list is a tensor, which is why
`([1, 2], [3, 4])` and `[[1, 2], [3, 4]]` are sliced differently. To
`tf.function` both are structures. Dicts are visited in key order.
"""

from collections import deque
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
VALUES: Any = type({}.values())
LISTS = list, deque, VALUES


def map_structure(
    function: Callable[[Any], Any], value: Structure, lists: bool = True
) -> Structure:
    """Apply `function` to each leaf. A list is a leaf unless `lists`."""
    if isinstance(value, Spec | Tensor):  # The common case, so it is first.
        return function(value)
    if isinstance(value, Mapping):
        mapped = {
            key: map_structure(function, value[key], lists)
            for key in sorted(value)
        }
        rebuild: Any = type(value)
        pairs = ((key, mapped[key]) for key in value)
        if hasattr(value, "default_factory"):
            return rebuild(value.default_factory, pairs)
        return rebuild(pairs)
    if isinstance(value, tuple) or (lists and isinstance(value, LISTS)):
        items = [map_structure(function, item, lists) for item in value]
        if isinstance(value, VALUES):
            return items
        return getattr(value, "_make", type(value))(items)
    return function(value)


def leaves(value: Structure, lists: bool = True) -> list[Any]:
    if isinstance(value, Spec | Tensor):
        return [value]
    if isinstance(value, Mapping):
        value = tuple(value[key] for key in sorted(value))
    if isinstance(value, tuple) or (lists and isinstance(value, LISTS)):
        return [leaf for item in value for leaf in leaves(item, lists)]
    return [value]


def nested_like(outline: Structure, values: Iterable[Any]) -> Structure:
    """The undoing of `leaves`."""
    remaining = iter(values)
    return map_structure(lambda _: next(remaining), outline)


def leaves_up_to(outline: Structure, value: Any) -> list[Any]:
    """What `value` has in the place of each leaf of `outline`."""
    if not isinstance(outline, Mapping | tuple | list):
        return [value]
    kind = Mapping if isinstance(outline, Mapping) else type(outline)
    if not isinstance(value, kind):
        raise TypeError(f"Expected a {kind.__name__}, not {value!r}")
    is_dict = isinstance(outline, Mapping)
    keys = sorted(outline) if is_dict else range(len(outline))
    if keys != (sorted(value) if is_dict else range(len(value))):
        raise ValueError(f"{value!r} is not nested like {outline!r}")
    return [
        v for key in keys for v in leaves_up_to(outline[key], value[key])
    ]


def loosened(first: Structure, second: Structure) -> Structure | None:
    """A structure of specs that fits values of both, if there is one."""
    try:
        pairs = zip(leaves(first), leaves_up_to(first, second), strict=True)
        specs = [a.loosened(b) for a, b in pairs]
    except (TypeError, ValueError):
        return None
    return None if None in specs else nested_like(first, specs)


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
