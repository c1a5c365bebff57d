"""The functions of `tf.ragged`. The class is in `graph.ragged`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from reference_impl.api.arguments import require
from reference_impl.api.elementwise import cast
from reference_impl.failures import Unsupported, refuse_arguments
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor, first_tensor
from reference_impl.graph.op import Op
from reference_impl.graph.ragged import RaggedTensor
from reference_impl.graph.ragged_building import splits_dtype, splits_spec
from reference_impl.graph.shape import TensorShape
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.static import static_value
from reference_impl.graph.structure import leaves, map_structure
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels import ragged as kernels


def constant(
    pylist: Any,
    dtype: Any = None,
    ragged_rank: int | None = None,
    inner_shape: Any = None,
    name: str | None = None,
    row_splits_dtype: Any = dtypes.int64,
) -> Any:
    refuse_arguments("tf.ragged.constant", inner_shape=inner_shape)
    if isinstance(pylist, RaggedTensor) or first_tensor(pylist) is not None:
        raise Unsupported("tensors in tf.ragged.constant")
    levels = [[pylist]]  # Each holds the items of the lists in the last.
    while any(map(_is_list, levels[-1])):
        if not all(map(_is_list, levels[-1])):
            raise ValueError("All values must be nested equally deep")
        levels.append([item for row in levels[-1] for item in row])

    deepest = max(len(levels) - 2, 0)
    rank = deepest if ragged_rank is None else ragged_rank
    if rank > deepest and not levels[-1]:  # Empty lists fit any depth.
        levels += [[]] * (rank - deepest)
    elif not 0 <= rank <= deepest:
        raise ValueError(f"These lists cannot have a ragged rank of {rank}")
    if rank == 0:
        return convert_to_tensor(pylist, dtype)

    value: Any = convert_to_tensor(levels[rank + 1], dtype)
    integers = splits_dtype(row_splits_dtype).numpy
    for rows in levels[rank:0:-1]:
        splits = kernels.splits_of([len(row) for row in rows], integers)
        value = RaggedTensor(value, convert_to_tensor(splits))
    return value


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple) or np.ndim(value) > 0


def map_flat_values(
    op: Callable[..., Any], *args: Any, **kwargs: Any
) -> Any:
    """Call `op` on the values alone, and cut its result into the rows."""
    given = leaves([args, kwargs])
    ragged = [each for each in given if isinstance(each, RaggedTensor)]
    if not ragged:
        return op(*args, **kwargs)
    if not all(_same_rows(ragged[0], other) for other in ragged[1:]):
        raise Unsupported("ragged tensors not known to have the same rows")

    def flat(value: Any) -> Any:
        is_ragged = isinstance(value, RaggedTensor)
        return value.flat_values if is_ragged else value

    args, kwargs = map_structure(flat, (args, kwargs))
    return ragged[0].with_flat_values(op(*args, **kwargs))


def _same_rows(x: RaggedTensor, y: RaggedTensor) -> bool:
    def same(a: Tensor, b: Tensor) -> bool:
        known: Any = [static_value(a), static_value(b)]
        return a is b or (known[0] is not None and np.array_equal(*known))

    return (
        x.ragged_rank == y.ragged_rank
        and x.row_splits.dtype is y.row_splits.dtype
        and all(map(same, x.nested_row_splits, y.nested_row_splits))
    )


def _range_rule(*bounds: Tensor, dtype: Any) -> list[TensorSpec]:
    require("i", *bounds)
    shape = TensorShape([None])
    vectors = [bound.shape for bound in bounds if bound.ndim != 0]
    for vector in vectors:
        shape = shape.merge_with(vector)
    splits = splits_spec(shape[0] if vectors else 1, dtype)
    return [TensorSpec([None], bounds[0].dtype), splits]


RANGE = Op("RaggedRange", kernels.ranges, _range_rule)


def range_(
    starts: Any,
    limits: Any = None,
    deltas: Any = 1,
    dtype: Any = None,
    name: str | None = None,
    row_splits_dtype: Any = dtypes.int64,
) -> RaggedTensor:
    if limits is None:
        starts, limits = 0, starts
    bounds = [convert_to_tensor(x, dtype) for x in (starts, limits, deltas)]
    kinds = {bound.dtype for bound in bounds}
    if not kinds <= {dtypes.int32, dtypes.int64}:
        raise Unsupported("tf.ragged.range of anything but int32 and int64")
    if len(kinds) > 1:
        bounds = [cast(bound, dtypes.int64) for bound in bounds]
    integers = splits_dtype(row_splits_dtype).numpy
    values, splits = RANGE.outputs(*bounds, dtype=integers)
    return RaggedTensor(values, splits)
