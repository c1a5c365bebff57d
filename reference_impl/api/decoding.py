"""Ops on byte strings: inflating them, and reading numbers from them."""

from typing import Any

from reference_impl.api.arguments import STRING, require
from reference_impl.failures import (
    InvalidArgumentError,
    Unsupported,
    refuse_arguments,
)
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.op import Op, executing_eagerly
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels import decode


def _string_op(name: str, kernel: Any, spec: Any) -> Op:
    def rule(x: Tensor, **attrs: Any) -> TensorSpec:
        require(STRING, x)
        return spec(x.shape, **attrs)

    return Op(name, kernel, rule)


DECODE_COMPRESSED = _string_op(
    "DecodeCompressed",
    decode.decode_compressed,
    lambda shape, compression: TensorSpec(shape, dtypes.string),
)
DECODE_RAW = _string_op(
    "DecodeRaw",
    decode.decode_raw,
    lambda shape, dtype: TensorSpec(shape + [None], dtype.name),  # noqa: RUF005
)


def decode_compressed(
    bytes: Any, compression_type: str = "", name: str | None = None
) -> Tensor:
    if compression_type not in ("", *decode.WINDOW_BITS):
        problem = f"the compression type {compression_type!r}"
        if executing_eagerly():
            raise InvalidArgumentError(f"Use ZLIB or GZIP, not {problem}")
        raise Unsupported(problem)
    blobs = convert_to_tensor(bytes, dtype_hint=dtypes.string)
    return DECODE_COMPRESSED(blobs, compression=compression_type)


def decode_raw(
    input_bytes: Any,
    out_type: Any,
    little_endian: bool = True,
    fixed_length: Any = None,
    name: str | None = None,
) -> Tensor:
    refuse_arguments("tf.io.decode_raw", fixed_length=fixed_length)
    dtype = dtypes.as_dtype(out_type)
    if dtype.kind not in "iuf" or dtype.name in ("uint32", "uint64"):
        raise Unsupported(f"tf.io.decode_raw to {dtype.name}")
    blobs = convert_to_tensor(input_bytes, dtype_hint=dtypes.string)
    stored = dtype.numpy.newbyteorder("<" if little_endian else ">")
    return DECODE_RAW(blobs, dtype=stored)
