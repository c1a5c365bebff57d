"""Ragged tensors: rows of different lengths, with no padding.

One is a tensor of `values`, which may be ragged in turn, and the
`row_splits` that cut it into rows. `kernels.ragged` shows the layout.
Ops that are not made for ragged tensors refuse them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from reference_impl.failures import (
    InvalidArgumentError,
    Unsupported,
    refuse_arguments,
)
from reference_impl.graph import dtypes
from reference_impl.graph import ragged_building as building
from reference_impl.graph import ragged_indexing as indexing
from reference_impl.graph import ragged_reading as reading
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.dtypes import DType
from reference_impl.graph.shape import TensorShape
from reference_impl.graph.specs import Composite, Parts, Spec, TensorSpec
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels import arrays
from reference_impl.kernels import ragged as kernels
from reference_impl.kernels.arrays import Array


class RaggedTensor(Composite):
    def __init__(
        self, values: Any, row_splits: Tensor, row_length: int | None = None
    ) -> None:
        """`row_length` is given if every row is known to have it."""
        self.values = values
        self.row_splits = row_splits
        self._row_length = row_length

    @property
    def dtype(self) -> DType:
        return self.values.dtype

    @property
    def shape(self) -> TensorShape:
        splits = self.row_splits.shape[0]
        rows = None if splits is None else splits - 1
        return TensorShape([rows, self._row_length]) + self.values.shape[1:]

    @property
    def flat_values(self) -> Tensor:
        nested = isinstance(self.values, RaggedTensor)
        return self.values.flat_values if nested else self.values

    @property
    def nested_row_splits(self) -> tuple[Tensor, ...]:
        nested = isinstance(self.values, RaggedTensor)
        inner = self.values.nested_row_splits if nested else ()
        return self.row_splits, *inner

    @property
    def ragged_rank(self) -> int:
        return len(self.nested_row_splits)

    def get_shape(self) -> TensorShape:
        return self.shape

    def with_values(self, new_values: Any) -> "RaggedTensor":
        if not isinstance(new_values, RaggedTensor):
            new_values = convert_to_tensor(new_values)
        elif new_values.row_splits.dtype is not self.row_splits.dtype:
            raise ValueError("All row splits must have one dtype")
        self.values.shape[:1].merge_with(new_values.shape[:1])
        return RaggedTensor(new_values, self.row_splits, self._row_length)

    def with_flat_values(self, new_values: Any) -> "RaggedTensor":
        if isinstance(self.values, RaggedTensor):
            new_values = self.values.with_flat_values(new_values)
        return self.with_values(new_values)

    from_row_splits = classmethod(building.from_row_splits)
    from_row_lengths = classmethod(building.from_row_lengths)
    from_value_rowids = classmethod(building.from_value_rowids)
    from_tensor = classmethod(building.from_tensor)
    from_sparse = classmethod(building.from_sparse)

    nrows = reading.nrows
    row_lengths = reading.row_lengths
    value_rowids = reading.value_rowids
    bounding_shape = reading.bounding_shape
    to_tensor = reading.to_tensor
    to_sparse = reading.to_sparse
    to_list = reading.to_list
    numpy = reading.numpy
    __repr__ = reading.printed

    merge_dims = indexing.merge_dims
    __getitem__ = indexing.get_item
    __iter__ = indexing.each_row

    __array_priority__ = 100  # So that `np.int32(1) + ragged` comes here.
    __hash__ = None  # type: ignore[assignment]

    def __bool__(self) -> bool:
        raise TypeError("A ragged tensor is neither true nor false")

    def _as_numpy(self) -> Array:
        array = self.numpy()
        array.flags.writeable = False
        return array

    def _parts(self) -> list[Tensor]:
        return [self.flat_values, *self.nested_row_splits]

    def _take_apart(self) -> tuple[Spec, list[Tensor]]:
        spec = RaggedTensorSpec(
            self.shape, self.dtype, self.ragged_rank, self.row_splits.dtype
        )
        return spec, self._parts()


def _on_flat_values(method: str) -> Callable[..., Any]:
    """Arithmetic with a scalar leaves the rows as they are."""

    def operator(self: RaggedTensor, *others: Any) -> Any:
        if method in ("__eq__", "__ne__") and others[0] is None:
            return method == "__ne__"
        if method in ("__mul__", "__rmul__") and self.dtype.is_bool:
            raise Unsupported("`*` on ragged bools, nor does TensorFlow")
        scalars = [convert_to_tensor(x, None, self.dtype) for x in others]
        if any(x.ndim != 0 or x.dtype is not self.dtype for x in scalars):
            raise Unsupported(
                f"an operator between a ragged tensor of {self.dtype.name} "
                "and anything but a scalar of that dtype"
            )
        values = getattr(self.flat_values, method)(*scalars)
        return self.with_flat_values(values)

    return operator


OPERATORS = """add sub mul truediv floordiv mod pow and or xor
    radd rsub rmul rtruediv rfloordiv rmod rpow rand ror rxor
    neg abs invert lt le gt ge eq ne"""
for _name in OPERATORS.split():
    setattr(RaggedTensor, f"__{_name}__", _on_flat_values(f"__{_name}__"))


class RaggedTensorSpec(Spec):
    """With no ragged axis left, a value is a plain tensor.

    Such is a row of a ragged tensor. Its spec remembers where it came
    from, so that `batch` can put rows of any length together again.
    """

    def __init__(
        self,
        shape: Any = None,
        dtype: Any = dtypes.float32,
        ragged_rank: int | None = None,
        row_splits_dtype: Any = dtypes.int64,
        flat_values_spec: None = None,
    ) -> None:
        refuse_arguments(
            "RaggedTensorSpec", flat_values_spec=flat_values_spec
        )
        super().__init__(shape, dtype)
        if ragged_rank is None:
            ragged_rank = len(self.shape) - 1
        if self.shape and ragged_rank >= len(self.shape):
            raise ValueError(f"{self.shape} has no axis {ragged_rank}")
        self.value_type = RaggedTensor if ragged_rank > 0 else Tensor
        self.ragged_rank = ragged_rank
        self.row_splits_dtype = dtypes.as_dtype(row_splits_dtype)

    def parts(self) -> list[TensorSpec]:
        if self.ragged_rank <= 0:
            return [TensorSpec(self.shape, self.dtype)]
        rows, inner = self.shape[0], self.shape[self.ragged_rank + 1 :]
        counts = [None if rows is None else rows + 1]
        counts += [None] * (self.ragged_rank - 1)
        return [
            TensorSpec(TensorShape([None]) + inner, self.dtype),
            *(TensorSpec([n], self.row_splits_dtype) for n in counts),
        ]

    def assemble(self, tensors: Iterator[Tensor]) -> Any:
        value: Any = next(tensors)
        levels = [next(tensors) for _ in range(self.ragged_rank)]
        for axis in range(self.ragged_rank, 0, -1):
            value = RaggedTensor(value, levels[axis - 1], self.shape[axis])
        return value

    def _with(self, shape: TensorShape, ragged_rank: int) -> Spec:
        return RaggedTensorSpec(
            shape, self.dtype, ragged_rank, self.row_splits_dtype
        )

    def batched(self, size: int | None) -> Spec:
        shape = TensorShape([size]) + self.shape
        return self._with(shape, self.ragged_rank + 1)

    def unbatched(self) -> Spec:
        return self._with(self.shape[1:], self.ragged_rank - 1)

    def stack(self, columns: Sequence[Parts]) -> Parts:
        if self.ragged_rank < 0:
            return [arrays.stack(columns[0])]
        if len({values.shape[1:] for values in columns[0]}) > 1:
            raise InvalidArgumentError("Only ragged axes may differ in size")
        return kernels.stack(columns, self.row_splits_dtype.numpy)

    def unstack(self, parts: Parts) -> Iterable[Parts]:
        if self.ragged_rank <= 0:
            return self.parts()[0].unstack(parts)
        return kernels.unstack(*parts)

    def loosened(self, other: Spec) -> Spec | None:
        if not isinstance(other, RaggedTensorSpec) or (
            vars(other) != vars(self) | {"shape": other.shape}
        ):
            return None
        shape = self.shape.in_common(other.shape)
        return self._with(shape, self.ragged_rank)

    def is_compatible_with(self, other: Any) -> bool:
        if isinstance(other, RaggedTensor):
            other = other._take_apart()[0]
        if isinstance(other, RaggedTensorSpec):
            alike = self.loosened(other) is not None
        else:
            dense = isinstance(other, Tensor | TensorSpec)
            alike = dense and self.ragged_rank == 0
        return alike and super().is_compatible_with(other)

    def __repr__(self) -> str:
        return (
            f"RaggedTensorSpec({self.shape!r}, {self.dtype!r}, "
            f"{self.ragged_rank}, {self.row_splits_dtype!r})"
        )


class _DenseRowSpec(RaggedTensorSpec):
    """A plain tensor, which is taken apart only when it is batched."""

    def parts(self) -> list[TensorSpec]:
        return [TensorSpec(self.shape, self.dtype)]

    def assemble(self, tensors: Iterator[Tensor]) -> Tensor:
        return next(tensors)

    def stack(self, columns: Sequence[Parts]) -> Parts:
        rank, dtype = self.ragged_rank, self.row_splits_dtype.numpy
        rows = [kernels.from_dense(row, rank, dtype) for row in columns[0]]
        return super().stack(list(zip(*rows, strict=True)))


def as_ragged_row(spec: Spec, row_splits_dtype: Any) -> Spec:
    """The spec whose `batched` and `stack` make a `ragged_batch`.

    A dense tensor becomes ragged down to its last axis of unknown size. One
    whose shape is fully known, or whose rank is not, is batched as usual.
    The dense parts stay the same, so elements need no conversion.
    """
    if type(spec) is not TensorSpec or None not in (spec.shape.sizes or ()):
        return spec
    last = max(axis for axis, size in enumerate(spec.shape) if size is None)
    if last > 0 and row_splits_dtype != dtypes.int64:  # TensorFlow fails.
        raise Unsupported("int32 splits for several ragged axes of a batch")
    return _DenseRowSpec(spec.shape, spec.dtype, last, row_splits_dtype)
