"""The hashing trick: a number for any string, with no vocabulary.

Nothing has to be stored or learnt first. The price is that strings may
share a bucket, and that no bucket can be turned back into its string.
"""

import operator
from collections.abc import Callable
from typing import Any

from reference_impl.api.arguments import STRING, doomed, invalid, require
from reference_impl.api.strings import string_tensor
from reference_impl.failures import refuse_arrays
from reference_impl.graph import dtypes
from reference_impl.graph.op import Op
from reference_impl.graph.ragged import RaggedTensor
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels import farmhash, hashing
from reference_impl.kernels.arrays import Array
from reference_impl.kernels.strings import each


def _bucket_op(name: str, hash_of: Callable[..., int]) -> Op:
    def kernel(texts: Array, count: int, **key: Any) -> Array:
        def bucket(text: bytes) -> int:
            return hash_of(text, **key) % count

        return each(bucket, dtypes.int64.numpy, texts)

    def rule(texts: Tensor, **attrs: Any) -> TensorSpec:
        require(STRING, texts)
        return TensorSpec(texts.shape, dtypes.int64)

    return Op(name, kernel, rule)


FAST = _bucket_op("StringToHashBucketFast", farmhash.fingerprint64)
STRONG = _bucket_op("StringToHashBucketStrong", hashing.siphash)
OLDEST = _bucket_op("StringToHashBucket", hashing.murmur)


def _buckets(op: Op, texts: Any, count: Any, **key: Any) -> Any:
    if isinstance(texts, RaggedTensor):
        return texts.with_values(_buckets(op, texts.values, count, **key))
    if isinstance(count, Tensor):
        refuse_arrays(num_buckets=count)
    if isinstance(count, float):
        count = int(count)
    if (count := operator.index(count)) < 1:
        raise invalid(f"There must be at least one bucket, not {count}")
    return op(string_tensor(texts), count=count, **key)


def to_hash_bucket_fast(
    input: Any, num_buckets: int, name: str | None = None
) -> Any:
    return _buckets(FAST, input, num_buckets)


def to_hash_bucket_strong(
    input: Any, num_buckets: int, key: Any, name: str | None = None
) -> Any:
    if not isinstance(key, list | tuple):
        raise TypeError(f"The key is a list of integers, not {key!r}")
    if len(key) != 2:
        raise doomed("The key must have two integers")
    key = tuple(map(operator.index, key))
    return _buckets(STRONG, input, num_buckets, key=key)


def to_hash_bucket(
    input: Any, num_buckets: int, name: str | None = None
) -> Any:
    return _buckets(OLDEST, input, num_buckets)
