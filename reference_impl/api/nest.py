"""`tf.nest`: working on each leaf of nested tuples, lists and dicts.

The leaves of a dict come in the order of its sorted keys. A sparse or
ragged tensor is one leaf.
"""

from collections.abc import Callable, Mapping, MappingView, Sequence
from typing import Any

from reference_impl.failures import Unsupported, refuse_arguments
from reference_impl.graph.structure import Structure, leaves, nested_like


def flatten(
    structure: Structure, expand_composites: bool = False
) -> list[Any]:
    refuse_arguments("tf.nest", expand_composites=expand_composites)
    found = leaves(structure)
    for leaf in found:
        if not isinstance(leaf, str | bytes) and (
            isinstance(leaf, Sequence | MappingView)
            or hasattr(type(leaf), "__attrs_attrs__")
        ):
            raise Unsupported(f"a {type(leaf).__name__} as a structure")
    return found


def pack_sequence_as(
    structure: Structure,
    flat_sequence: Sequence[Any],
    expand_composites: bool = False,
) -> Structure:
    if not isinstance(flat_sequence, list | tuple):
        raise Unsupported("a `flat_sequence` that is not a list or a tuple")
    count = len(flatten(structure, expand_composites))
    if count != len(flat_sequence):
        raise ValueError(
            f"The structure has {count} leaves, not {len(flat_sequence)}"
        )
    return nested_like(structure, flat_sequence)


def map_structure(
    func: Callable[..., Any], *structure: Structure, **kwargs: Any
) -> Structure:
    """Call `func` with one leaf of each structure, for every leaf."""
    kwargs["check_types"] = not kwargs.get("check_types", True)
    refuse_arguments("tf.nest.map_structure", **kwargs)
    if not structure:
        raise ValueError("Give at least one structure")
    columns = [flatten(each) for each in structure]
    for other in structure[1:]:
        _check_alike(structure[0], other)
    results = [func(*row) for row in zip(*columns, strict=True)]
    return pack_sequence_as(structure[0], results)


def _check_alike(a: Structure, b: Structure) -> None:
    branches = [isinstance(v, Mapping | list | tuple) for v in (a, b)]
    if not any(branches):
        return
    message = f"The structures differ: {a!r} and {b!r}"
    if not all(branches):
        raise ValueError(message)
    if isinstance(a, Mapping) and isinstance(b, Mapping):
        if set(a) != set(b):
            raise ValueError(message)
        a, b = [a[key] for key in a], [b[key] for key in a]
    if type(a) is not type(b):
        if {type(a), type(b)} <= {dict, list, tuple}:
            raise TypeError(message)
        raise Unsupported("structures that differ in their classes")
    if len(a) != len(b):
        raise ValueError(message)
    for pair in zip(a, b, strict=True):
        _check_alike(*pair)
