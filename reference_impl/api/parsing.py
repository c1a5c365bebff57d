"""Feature specs, and `parse_single_example`."""

from typing import Any, NamedTuple

import numpy as np

from reference_impl.api.arguments import STRING, invalid, require
from reference_impl.failures import InvalidArgumentError, Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.op import Op, executing_eagerly
from reference_impl.graph.shape import TensorShape
from reference_impl.graph.sparse import SparseTensorSpec
from reference_impl.graph.specs import Spec, TensorSpec
from reference_impl.graph.static import static_value
from reference_impl.graph.structure import parts_of, put_together
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels import sparse
from reference_impl.kernels.arrays import Array
from reference_impl.records import parsing
from reference_impl.records.parsing import Wanted

KIND_OF_DTYPE = {
    dtypes.string: "bytes_list",
    dtypes.float32: "float_list",
    dtypes.int64: "int64_list",
}


class FixedLenFeature(NamedTuple):
    shape: Any
    dtype: Any
    default_value: Any = None


class VarLenFeature(NamedTuple):
    dtype: Any


def _parse(
    record: Array, schema: dict[str, Wanted], specs: list[Spec]
) -> list[Array]:
    arrays: list[Array] = []
    parsed = parsing.parse_single_example(record.item(), schema)
    for name, array in parsed.items():
        variable = schema[name].shape is None
        arrays += sparse.from_vector(array) if variable else [array]
    return arrays


def _parse_rule(
    record: Tensor, schema: dict[str, Wanted], specs: list[Spec]
) -> list[TensorSpec]:
    require(STRING, record)
    record.shape.merge_with(())
    return parts_of(specs)


PARSE = Op("ParseSingleExample", _parse, _parse_rule)


def parse_single_example(
    serialized: Any,
    features: dict[str, Any],
    example_names: Any = None,
    name: str | None = None,
) -> dict[str, Any]:
    # `example_names` appears only in TensorFlow's error messages.
    if not features:
        raise ValueError("`features` must name at least one feature")
    record = convert_to_tensor(serialized)
    if record.dtype is not dtypes.string:
        raise ValueError(f"`serialized` is bytes, not {record.dtype.name}")
    if record.shape.rank:
        raise ValueError(
            f"`serialized` must be one record, not of shape {record.shape}"
        )
    # TensorFlow's order: sparse results first, each group sorted.
    names = sorted(
        features, key=lambda n: (type(features[n]) is not VarLenFeature, n)
    )
    described = [_describe(name, features[name]) for name in names]
    schema = dict(zip(names, (w for w, _ in described), strict=True))
    specs = [spec for _, spec in described]
    tensors = PARSE.outputs(record, schema=schema, specs=specs)
    return dict(zip(names, put_together(specs, tensors), strict=True))


def _describe(name: str, feature: Any) -> tuple[Wanted, Spec]:
    if not isinstance(feature, FixedLenFeature | VarLenFeature):
        raise ValueError(f"{name!r} is not a feature spec: {feature!r}")
    if feature.dtype is None:
        raise ValueError(f"{name!r} needs a dtype")
    dtype = dtypes.as_dtype(feature.dtype)
    if dtype not in KIND_OF_DTYPE:
        raise _wrong_dtype(
            f"{name!r}: an Example holds only int64, float32 and string, "
            f"not {dtype.name}"
        )
    kind = KIND_OF_DTYPE[dtype]
    if isinstance(feature, VarLenFeature):
        return Wanted(kind), SparseTensorSpec([None], dtype)

    shape = TensorShape(feature.shape)
    if not shape.is_fully_defined():
        raise ValueError(f"{name!r} needs a fully known shape, not {shape}")
    sizes = tuple(size or 0 for size in shape)
    if sizes[:1] == (0,):
        raise invalid(f"{name!r} cannot have the shape {shape}")
    default = _default(name, feature.default_value, dtype, sizes)
    return Wanted(kind, sizes, default), TensorSpec(shape, dtype)


def _default(
    name: str, value: Any, dtype: dtypes.DType, shape: tuple[int, ...]
) -> Array | None:
    if value is None:
        return None
    if isinstance(value, Tensor) and value.dtype is not dtype:
        raise _wrong_dtype(f"The default of {name!r} is not {dtype.name}")
    default = static_value(convert_to_tensor(value, dtype))
    if default is None:
        raise Unsupported("a default that is computed while running")
    if isinstance(value, Tensor) and default.shape != shape:
        raise Unsupported("a default tensor of another shape")
    if default.size != np.prod(shape):
        raise invalid(f"The default of {name!r} does not fill {list(shape)}")
    return default.reshape(shape) if default.size else None


def _wrong_dtype(message: str) -> Exception:
    if executing_eagerly():
        return InvalidArgumentError(message)
    return TypeError(message)
