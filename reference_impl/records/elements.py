"""An element as one record, for the files that a pipeline keeps."""

import numpy as np

from reference_impl.failures import Unsupported
from reference_impl.kernels.arrays import Array, strings
from reference_impl.records.example import Example


def encode(element: tuple[Array, ...]) -> bytes:
    example = Example()
    for i, array in enumerate(element):
        if array.dtype.kind == "V":
            raise Unsupported("writing datasets or quantised values to file")
        chunks = array.flat if array.dtype == object else [array.tobytes()]
        feature = example.features.feature
        feature[f"shape {i}"].int64_list.value.extend(array.shape)
        feature[f"data {i}"].bytes_list.value.extend(
            [array.dtype.str.encode(), *chunks]
        )
    return example.SerializeToString()


def decode(record: bytes) -> tuple[Array, ...]:
    feature = Example.FromString(record).features.feature
    arrays = []
    for i in range(len(feature) // 2):
        name, *chunks = feature[f"data {i}"].bytes_list.value
        dtype = np.dtype(name.decode())
        if dtype.kind == "O":
            flat = strings(chunks)
        else:
            flat = np.frombuffer(chunks[0], dtype)
        shape = feature[f"shape {i}"].int64_list.value
        arrays.append(flat.reshape(tuple(shape)))
    return tuple(arrays)
