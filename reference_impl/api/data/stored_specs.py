"""An element spec as JSON, so that `load` can tell what `save` wrote."""

from collections import namedtuple
from collections.abc import Mapping
from typing import Any

from reference_impl.failures import Unsupported
from reference_impl.graph.ragged import RaggedTensorSpec
from reference_impl.graph.sparse import SparseTensorSpec
from reference_impl.graph.specs import NoneTensorSpec, TensorSpec
from reference_impl.graph.structure import Structure

LEAVES: dict[str, Any] = {
    "dense": TensorSpec,
    "sparse": SparseTensorSpec,
    "ragged": RaggedTensorSpec,
    "none": NoneTensorSpec,
}


def to_json(spec: Any) -> list[Any]:
    """A kind, followed by what it takes to make one of that kind."""
    if isinstance(spec, Mapping) and all(type(key) is str for key in spec):
        return ["dict", {key: to_json(spec[key]) for key in sorted(spec)}]
    if hasattr(spec, "_asdict"):
        return [
            "named",
            type(spec).__name__,
            spec._fields,
            to_json((*spec,)),
        ]
    if isinstance(spec, tuple):
        return ["tuple", *map(to_json, spec)]
    kind = {cls: name for name, cls in LEAVES.items()}.get(type(spec))
    if kind is None:
        raise Unsupported(f"saving elements of {spec!r}")
    details = [] if kind == "none" else [spec.shape.sizes, spec.dtype.name]
    if kind == "ragged":
        details += [spec.ragged_rank, spec.row_splits_dtype.name]
    return [kind, *details]


def from_json(value: list[Any]) -> Structure:
    kind, *details = value
    if kind == "dict":
        return {key: from_json(item) for key, item in details[0].items()}
    if kind == "named":
        name, fields, items = details
        return namedtuple(name, fields)(*from_json(items))
    if kind == "tuple":
        return tuple(map(from_json, details))
    return LEAVES[kind](*details)
