"""Reading the arguments of ops, and the checks that their rules share."""

import operator
from collections.abc import Sequence
from typing import Any

from reference_impl.failures import InvalidArgumentError, Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.convert import (
    Readable,
    convert_to_tensor,
    first_tensor,
)
from reference_impl.graph.op import executing_eagerly
from reference_impl.graph.specs import Composite, TensorSpec
from reference_impl.graph.static import static_entries, static_value
from reference_impl.graph.tensor import Tensor

# Sets of dtypes, as strings of NumPy's kind letters.
BOOL, FLOAT, SIGNED, REAL, NUMBER = "b", "f", "if", "iuf", "iufc"
STRING, ANY = "O", "biufcO"


def require(kinds: str, *tensors: Tensor) -> None:
    """For a rule: all tensors have one dtype, and it is of `kinds`."""
    names = [tensor.dtype.name for tensor in tensors]
    if len(set(names)) > 1:
        raise TypeError(
            f"the dtypes must match, but are {' and '.join(names)}. "
            "Nothing is converted implicitly; use tf.cast."
        )
    dtype = tensors[0].dtype
    if dtype.kind in kinds:
        return
    if dtype.is_complex:
        raise Unsupported(f"this op on {dtype.name}")
    raise TypeError(f"{dtype.name} is not an allowed dtype")


def unchanged(x: Tensor, **attrs: Any) -> TensorSpec:
    """The rule of an op that keeps the dtype and the shape."""
    return TensorSpec(x.shape, x.dtype)


def is_tensor(x: Any) -> bool:
    """Variables, and sparse and ragged tensors, count too."""
    if isinstance(x, Composite):
        return hasattr(x, "values")
    return isinstance(x, Tensor | Readable)


def as_read(value: Any) -> Any:
    """A variable's tensor. Any other value is left as it is."""
    return value.read_value() if isinstance(value, Readable) else value


def operands(*values: Any) -> list[Tensor]:
    """Tensors of all values. Plain values follow the first tensor."""
    values = tuple(map(as_read, values))
    tensors = [value for value in values if isinstance(value, Tensor)]
    leader = tensors[0] if tensors else convert_to_tensor(values[0])
    return [
        value
        if isinstance(value, Tensor)
        else convert_to_tensor(value, leader.dtype)
        for value in values
    ]


def index_dtype(dtype: Any) -> dtypes.DType:
    if dtype not in (dtypes.int32, dtypes.int64):
        raise Unsupported(f"sizes or positions of {dtype!r}")
    return dtypes.as_dtype(dtype)


def index_tensor(value: Any) -> Tensor:
    """A shape, or a list of positions: int32 or int64."""
    hint = dtypes.int32 if first_tensor(value) is None else None
    tensor = convert_to_tensor(value, dtype_hint=hint)
    index_dtype(tensor.dtype)
    return tensor


def index_vector(value: Any, what: str) -> Tensor:
    tensor = index_tensor(value)
    if tensor.shape.rank not in (1, None):
        raise invalid(f"`{what}` must be a vector, not {tensor.shape}")
    return tensor


def int32_tensor(value: Any, what: str) -> Tensor:
    """A count, for the ops that take no other kind of integer."""
    if not isinstance(value := as_read(value), Tensor):
        return convert_to_tensor(value, dtypes.int32)
    if value.dtype is not dtypes.int32:
        raise mistyped(f"`{what}` must be int32, not {value.dtype.name}")
    return value


def scalar_value(tensor: Tensor) -> Any:
    """For a rule: a scalar's value, or None if it is not yet known."""
    tensor.shape.merge_with(())
    known = static_value(tensor)
    return None if known is None else known.item()


def fixed_ints(value: Any, what: str) -> tuple[int, ...]:
    """Integers that must be known when the op is recorded, such as axes."""
    known = static_value(index_tensor(value))
    if known is None:
        raise Unsupported(f"a {what} that is computed while running")
    return tuple(known.ravel().tolist())


def fixed_int(value: Any, what: str) -> int:
    if isinstance(value, Sequence):
        raise Unsupported(f"a list as the {what}")
    return operator.index(*fixed_ints(value, what))


def invalid(message: str) -> Exception:
    """A bad argument, as TensorFlow reports it in the current mode."""
    if executing_eagerly():
        return InvalidArgumentError(message)
    return ValueError(message)


def mistyped(message: str) -> Exception:
    """The same, for an argument of the wrong dtype."""
    if executing_eagerly():
        return InvalidArgumentError(message)
    return TypeError(message)


def doomed(message: str) -> Exception:
    """A bad argument that TensorFlow would trace, and fail on only later."""
    if executing_eagerly():
        return InvalidArgumentError(message)
    return Unsupported(f"tracing an op that is bound to fail: {message}")


def size_entries(vector: Tensor) -> list[Any] | None:
    """For a rule: the known entries of a vector of sizes."""
    sizes = static_entries(vector)
    if sizes and -1 in sizes:  # To a trace, this one means "unknown".
        raise doomed(f"the sizes {sizes} must not be negative")
    return sizes
