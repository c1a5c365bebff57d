"""Turning byte strings into other bytes, or into numbers.

zlib lets go of Python's global lock while it inflates, so these calls
really do overlap on threads.
"""

import zlib
from typing import Any

import numpy as np

from reference_impl.failures import DataLossError, InvalidArgumentError
from reference_impl.kernels.arrays import Array, strings

WINDOW_BITS = {"ZLIB": zlib.MAX_WBITS, "GZIP": zlib.MAX_WBITS + 16}


def decode_compressed(blobs: Array, compression: str) -> Array:
    """Inflate each string. One that is cut short gives what it holds."""
    if not compression:
        return blobs
    inflated = [_inflate(blob, compression) for blob in blobs.flat]
    return strings(inflated).reshape(blobs.shape)


def _inflate(blob: bytes, compression: str) -> bytes:
    members = []
    while blob:
        inflater = zlib.decompressobj(WINDOW_BITS[compression])
        try:
            members.append(inflater.decompress(blob))
        except zlib.error as error:
            raise DataLossError(f"inflate() failed: {error}") from None
        blob = inflater.unused_data if compression == "GZIP" else b""
    return b"".join(members)


def decode_raw(blobs: Array, dtype: np.dtype[Any]) -> Array:
    """Read each string's bytes as a vector of `dtype`."""
    lengths = {len(blob) for blob in blobs.flat}
    if len(lengths) > 1:
        raise InvalidArgumentError(
            f"The strings must be equally long, not {sorted(lengths)} bytes"
        )
    count, spare = divmod(max(lengths, default=0), dtype.itemsize)
    if spare:
        raise InvalidArgumentError(
            f"{max(lengths)} bytes are not a whole number of {dtype.name}s"
        )
    numbers = np.frombuffer(b"".join(blobs.flat), dtype)
    native = numbers.astype(dtype.newbyteorder("="), copy=False)
    return native.reshape(*blobs.shape, count)


def decode_padded_raw(
    blobs: Array, length: Array, dtype: np.dtype[Any]
) -> Array:
    """The same, with each string cut or filled with zeros to `length`."""
    size = int(length)
    if size <= 0:
        raise InvalidArgumentError(f"fixed_length {size} is not positive")
    fitted = [blob[:size].ljust(size, b"\0") for blob in blobs.flat]
    numbers = decode_raw(strings(fitted), dtype)
    return numbers.reshape(*blobs.shape, size // dtype.itemsize)
