"""The two kinds of tensor.

An eager tensor holds a NumPy array. A symbolic tensor, met only while a
function is traced, holds no value: just a dtype, a static shape and the
node that will compute it. `api.operators` adds `+`, `[]` and the rest.
"""

import sys
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np

from reference_impl.failures import (
    OperatorNotAllowedInGraphError,
    Unsupported,
)
from reference_impl.graph.dtypes import BY_NUMPY, DType, plain
from reference_impl.graph.refusing import Refusing
from reference_impl.graph.shape import TensorShape
from reference_impl.kernels.arrays import Array

if TYPE_CHECKING:
    from reference_impl.graph.op import Node


class Reference:
    """A key for a set or a dict. A tensor is none, as `==` is an op."""

    def __init__(self, value: Any) -> None:
        self._value = value

    def deref(self) -> Any:
        return self._value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reference) and other._value is self._value

    def __hash__(self) -> int:
        return id(self._value)

    def __repr__(self) -> str:
        return f"<Reference wrapping {self._value!r}>"


class Tensor(Refusing):
    __array_priority__ = 100  # So that `array + tensor` gives a tensor.
    __hash__ = None  # type: ignore[assignment]

    @property
    def dtype(self) -> DType:
        raise NotImplementedError

    @property
    def shape(self) -> TensorShape:
        raise NotImplementedError

    @property
    def ndim(self) -> int | None:
        return self.shape.rank

    def ref(self) -> Reference:
        return Reference(self)

    def get_shape(self) -> TensorShape:
        return self.shape

    def set_shape(self, shape: Any) -> None:
        self.shape.merge_with(shape)

    def __round__(self, digits: int | None = None) -> NoReturn:
        raise Unsupported("round() on a tensor")


class EagerTensor(Tensor):
    def __init__(self, array: Array) -> None:
        self._array = array  # Shared, so no op writes to it.

    @property
    def dtype(self) -> DType:
        return BY_NUMPY[self._array.dtype]

    @property
    def shape(self) -> TensorShape:
        return TensorShape(self._array.shape)

    def numpy(self) -> Any:
        array = plain(self._array)
        return array.copy() if array.ndim else array[()]

    def __array__(self, dtype: Any = None, copy: Any = None) -> Array:
        view = plain(self._array).view()
        view.flags.writeable = False
        return np.array(view, dtype, copy=view.dtype.hasobject or copy)

    def __deepcopy__(self, memo: Any = None) -> "EagerTensor":
        if self.dtype.name in ("resource", "variant"):
            raise Unsupported("a copy of an object that holds state")
        return self  # It cannot change, and a tape must still know it.

    __copy__ = __deepcopy__

    def __len__(self) -> int:
        if not self._array.ndim:
            raise TypeError("A scalar tensor has no len()")
        return len(self._array)

    def __bool__(self) -> bool:
        return bool(plain(self._array)[()])

    def __int__(self) -> int:
        return int(plain(self._array)[()])

    def __float__(self) -> float:
        return float(plain(self._array)[()])

    def __index__(self) -> int:
        return plain(self._array)[()].__index__()

    def __format__(self, spec: str) -> str:
        return format(plain(self._array)[()], spec)

    def __str__(self) -> str:
        value = _on_its_own_line(str(plain(self._array)[()]))
        shape, dtype = self.shape, self.dtype.name
        return f"tf.Tensor({value}, shape={shape}, dtype={dtype})"

    def __repr__(self) -> str:
        array = plain(self._array)
        value = _on_its_own_line(repr(array if array.ndim else array.item()))
        shape, dtype = self.shape, self.dtype.name
        return f"<tf.Tensor: shape={shape}, dtype={dtype}, numpy={value}>"


def _on_its_own_line(text: str) -> str:
    return f"\n{text}" if "\n" in text else text


class SymbolicTensor(Tensor):
    def __init__(
        self, node: "Node", index: int, dtype: DType, shape: TensorShape
    ) -> None:
        self._node, self._index = node, index
        self._dtype = dtype
        self._shape = shape
        self.name = f"{node.name}:{index}"

    @property
    def dtype(self) -> DType:
        return self._dtype

    @property
    def shape(self) -> TensorShape:
        return self._shape

    def set_shape(self, shape: Any) -> None:
        self._shape = self._shape.merge_with(shape)
        self._node.graph.verify_shape(self)

    def __getattr__(self, name: str) -> Any:
        if name == "numpy":
            raise AttributeError(
                "'SymbolicTensor' object has no attribute 'numpy'. "
                "A function that is being traced has no values yet."
            )
        return super().__getattr__(name)  # type: ignore[misc]

    def __array__(self, dtype: Any = None, copy: Any = None) -> NoReturn:
        raise NotImplementedError(
            f"Cannot convert the symbolic tensor {self.name} to NumPy"
        )

    def __bool__(self) -> NoReturn:
        raise needs_autograph(f"the truth of {self.name}")

    def __iter__(self) -> NoReturn:
        raise needs_autograph(f"the rows of {self.name}")

    def _as_number(self) -> NoReturn:
        raise needs_autograph(f"a number from {self.name}", TypeError)

    __len__ = __int__ = __float__ = __index__ = _as_number

    def __str__(self) -> str:
        shape = f"shape={self.shape}, " if self.shape else ""
        return f'Tensor("{self.name}", {shape}dtype={self.dtype.name})'

    def __repr__(self) -> str:
        shape, dtype = self.shape, self.dtype.name
        return f"<tf.Tensor '{self.name}' shape={shape} dtype={dtype}>"


def is_asked_by_user(depth: int = 1) -> bool:
    """Whether the user's code made the call, and not a library's."""
    frame = sys._getframe(depth + 1)
    if frame.f_globals.get("__name__") == "reference_impl.api.variables":
        frame = frame.f_back or frame  # It only passed the question on.
    package, _, rest = str(frame.f_globals.get("__name__")).partition(".")
    if package == "reference_impl":
        return rest.startswith("autograph.")  # It stands in for the user.
    return package not in sys.stdlib_module_names


def needs_autograph(
    what: str, error: type[Exception] = OperatorNotAllowedInGraphError
) -> Exception:
    """The error for Python that wants a value while a function is traced."""
    if not is_asked_by_user(2):  # TensorFlow might have found a way.
        return Unsupported(f"a symbolic tensor here: it needs {what}")
    return error(
        f"Python needs {what}, but a trace has no values yet. AutoGraph "
        "did not convert this: it is off, it could not read the function, "
        "or this is no construct that it knows."
    )
