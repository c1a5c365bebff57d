"""Ops that work cell by cell, broadcasting their inputs to one shape."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from reference_impl.api.arguments import (
    ANY,
    BOOL,
    FLOAT,
    NUMBER,
    REAL,
    SIGNED,
    STRING,
    operands,
    require,
)
from reference_impl.failures import (
    InvalidArgumentError,
    UnimplementedError,
    Unsupported,
)
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.dtypes import DType
from reference_impl.graph.op import Op, executing_eagerly
from reference_impl.graph.shape import broadcast
from reference_impl.graph.specs import Composite, TensorSpec
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels.arrays import Array

Function = Callable[..., Tensor]


def cellwise(
    name: str, kernel: Any, kinds: str, result: DType | None = None
) -> Op:
    def rule(*inputs: Tensor) -> TensorSpec:
        require(kinds, *inputs)
        shape = reduce(broadcast, [tensor.shape for tensor in inputs])
        return TensorSpec(shape, result or inputs[0].dtype)

    return Op(name, kernel, rule)


def on_values(
    function: Function, x: Any, *others: Any, sparse: bool = False
) -> Any:
    """Apply `function` to just the values that a ragged tensor stores.

    A few ops, which keep a zero a zero, do so for a sparse tensor too.
    """
    known = hasattr(x, "with_values" if sparse else "row_splits")
    if not known or any(np.ndim(other) for other in others):
        raise Unsupported(f"this op on a {type(x).__name__}")
    return x.with_values(function(x.values, *others))


def unary(op: Op, sparse: bool = False) -> Function:
    def function(x: Any, name: str | None = None) -> Tensor:
        if isinstance(x, Composite):
            return on_values(function, x, sparse=sparse)
        return op(convert_to_tensor(x))

    return function


def binary(op: Op) -> Function:
    def function(x: Any, y: Any, name: str | None = None) -> Tensor:
        # In a trace, TensorFlow settles the first dtype before it looks
        # at the second argument.
        first = x if executing_eagerly() else convert_to_tensor(x)
        return op(*operands(first, y))

    return function


def _no_zero_divisor(divide: Any) -> Callable[[Array, Array], Array]:
    def kernel(x: Array, y: Array) -> Array:
        if x.dtype.kind != "f" and x.size and not y.all():
            raise InvalidArgumentError("Integer division by zero")
        return divide(x, y)

    return kernel


def _floor_divide(x: Array, y: Array) -> Array:
    # NumPy's own would give 9 for 1.0 // 0.1, where TensorFlow gives 10.
    return np.floor(x / y) if x.dtype.kind == "f" else x // y


negative = unary(cellwise("Neg", np.negative, SIGNED + "c"), sparse=True)
abs_ = unary(cellwise("Abs", np.abs, SIGNED), sparse=True)
square = unary(cellwise("Square", np.square, NUMBER), sparse=True)
sqrt = unary(cellwise("Sqrt", np.sqrt, FLOAT), sparse=True)
exp = unary(cellwise("Exp", np.exp, FLOAT))
log = unary(cellwise("Log", np.log, FLOAT))
floor = unary(cellwise("Floor", np.floor, FLOAT))
logical_not = unary(cellwise("LogicalNot", np.logical_not, BOOL))

subtract = binary(cellwise("sub", np.subtract, NUMBER))
multiply = binary(cellwise("mul", np.multiply, NUMBER + BOOL))
floordiv = binary(
    cellwise("floordiv", _no_zero_divisor(_floor_divide), REAL)
)
floormod = binary(cellwise("mod", _no_zero_divisor(np.mod), REAL))
minimum = binary(cellwise("Minimum", np.minimum, REAL))
maximum = binary(cellwise("Maximum", np.maximum, REAL))
logical_and = binary(cellwise("LogicalAnd", np.logical_and, BOOL))
logical_or = binary(cellwise("LogicalOr", np.logical_or, BOOL))
logical_xor = binary(cellwise("LogicalXor", np.logical_xor, BOOL))

_TRUTH = dtypes.bool_
equal = binary(cellwise("Equal", np.equal, ANY, _TRUTH))
not_equal = binary(cellwise("NotEqual", np.not_equal, ANY, _TRUTH))
less = binary(cellwise("Less", np.less, REAL, _TRUTH))
less_equal = binary(cellwise("LessEqual", np.less_equal, REAL, _TRUTH))
greater = binary(cellwise("Greater", np.greater, REAL, _TRUTH))
greater_equal = binary(
    cellwise("GreaterEqual", np.greater_equal, REAL, _TRUTH)
)

ADD = cellwise("add", np.add, NUMBER + STRING)
DIVIDE = cellwise("truediv", np.divide, FLOAT + "c")
POW = cellwise("pow", np.power, SIGNED)


def add(x: Any, y: Any, name: str | None = None) -> Tensor:
    x = convert_to_tensor(x)
    return ADD(x, convert_to_tensor(y, dtype_hint=x.dtype))


def pow_(x: Any, y: Any, name: str | None = None) -> Tensor:
    return binary(POW)(x, y)


def truediv(x: Any, y: Any, name: str | None = None) -> Tensor:
    """Integers are divided as floats that are wide enough to hold them."""
    x = convert_to_tensor(x)
    y = convert_to_tensor(y, dtype_hint=x.dtype)
    if x.dtype is not y.dtype or x.dtype.kind not in NUMBER:
        raise TypeError(f"Cannot divide {x.dtype.name} by {y.dtype.name}")
    if x.dtype.is_integer:
        wide = dtypes.float32 if x.dtype.size <= 2 else dtypes.float64
        x, y = cast(x, wide), cast(y, wide)
    return DIVIDE(x, y)


def divide(x: Any, y: Any, name: str | None = None) -> Tensor:
    if name is None and isinstance(y, Tensor) and not isinstance(x, Tensor):
        x = convert_to_tensor(x, y.dtype)
    return truediv(x, y)


CAST = Op(
    "Cast",
    lambda x, dtype: x.astype(dtype.numpy),
    lambda x, dtype: TensorSpec(x.shape, dtype),
)


def cast(x: Any, dtype: Any, name: str | None = None) -> Tensor:
    if isinstance(x, Composite):
        return on_values(lambda values: cast(values, dtype), x, sparse=True)
    x, dtype = convert_to_tensor(x), dtypes.as_dtype(dtype)
    if x.dtype.is_complex and not dtype.is_complex:
        raise Unsupported("casting a complex number to a real one")
    if x.dtype is dtype:
        return x
    if dtypes.string in (x.dtype, dtype):
        if executing_eagerly():
            raise UnimplementedError("tf.cast does not convert strings")
        raise Unsupported("tf.cast to or from strings, nor does TensorFlow")
    return CAST(x, dtype=dtype)


def _select_rule(condition: Tensor, x: Tensor, y: Tensor) -> TensorSpec:
    require(BOOL, condition)
    require(ANY, x, y)
    shape = broadcast(condition.shape, broadcast(x.shape, y.shape))
    return TensorSpec(shape, x.dtype)


SELECT = Op("SelectV2", np.where, _select_rule)


def _where_rule(condition: Tensor) -> TensorSpec:
    require(NUMBER + BOOL, condition)
    if condition.dtype is dtypes.float16:
        raise Unsupported("tf.where on float16, nor does TensorFlow")
    return TensorSpec([None, condition.shape.rank], dtypes.int64)


def _true_positions(condition: Array) -> Array:
    if not condition.ndim:
        raise ValueError("a scalar has no positions")
    return np.argwhere(condition)


WHERE = Op("Where", _true_positions, _where_rule)


def where(
    condition: Any, x: Any = None, y: Any = None, name: str | None = None
) -> Tensor:
    """Choose from `x` or `y`. With neither, list the true positions."""
    if x is None and y is None:
        return WHERE(convert_to_tensor(condition))
    if x is None or y is None:
        raise ValueError("Give both `x` and `y`, or neither")
    first = x if executing_eagerly() else convert_to_tensor(x)
    return SELECT(convert_to_tensor(condition), *operands(first, y))
