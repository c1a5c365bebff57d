"""`tf.Variable`: a name for a tensor that can be replaced.

The value lies in a `Cell`, and ops reach it through a handle. A graph
freezes the handle, not the value, so each run reads the value of the
moment. The cell is freed when nothing holds its handle any more.
"""

import dataclasses
import itertools
import threading
import weakref
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import Any, NoReturn

import numpy as np

from reference_impl.api import name_scopes
from reference_impl.api.arguments import NUMBER, require
from reference_impl.failures import (
    FailedPreconditionError,
    InvalidArgumentError,
    NotFoundError,
    Unsupported,
    refuse_arguments,
)
from reference_impl.graph import dtypes
from reference_impl.graph.convert import Readable, convert_to_tensor
from reference_impl.graph.nested import frozen_inside
from reference_impl.graph.op import (
    PLACEHOLDER,
    Node,
    Op,
    ancestors,
    current_graph,
    executing_eagerly,
    recording_into,
    value_of,
)
from reference_impl.graph.shape import TensorShape
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.static import static_value
from reference_impl.graph.tape import identity
from reference_impl.graph.tensor import (
    EagerTensor,
    Reference,
    SymbolicTensor,
    Tensor,
)
from reference_impl.graph.tracing import Trace
from reference_impl.kernels.arrays import Array
from reference_impl.kernels.floats import flushed

HANDLE = TensorSpec((), dtypes.resource)
FIXED = "dtype", "name", "shape", "trainable"


# While a restored value waits for its variable, this holds what delivers it.
catching_up: list[Callable[[], None]] = []


class Cell:
    def __init__(self, array: Array | None = None) -> None:
        self.array = array  # Replaced, never written to: reads share it.
        self.lock = threading.Lock()

    def read(self) -> Array:
        for catch_up in catching_up:
            catch_up()
        if self.array is None:
            raise FailedPreconditionError(
                "The variable has no value in this session. Run its "
                "initializer first."
            )
        return self.array

    def __reduce__(self) -> NoReturn:
        raise Unsupported("pickling a variable")


def _assign(handle: Array, value: Array, combine: Any) -> list[Array]:
    for catch_up in catching_up:
        catch_up()
    cell = dtypes.unboxed(handle)
    with cell.lock:  # The threads of a parallel map may share a counter.
        if combine is not None:
            if cell.array is None:
                raise NotFoundError("The variable has no value to update")
            if value.shape != cell.array.shape:
                raise InvalidArgumentError(
                    f"Cannot update a variable of shape {cell.array.shape} "
                    f"with a value of shape {value.shape}"
                )
            value = flushed(np.asarray(combine(cell.array, value)))
        cell.array = value
    return [handle]


def _assign_rule(handle: Tensor, value: Tensor, combine: Any) -> TensorSpec:
    if combine is not None:
        require(NUMBER, value)
    return HANDLE


READ = Op(
    "ReadVariableOp",
    lambda handle, spec: dtypes.unboxed(handle).read(),
    lambda handle, spec: spec,
    stateful=True,
    gradient=lambda upstream, output, handle, spec: [upstream],
)
# Reading what `assign` returned does not make a tape watch the variable.
QUIET_READ = dataclasses.replace(READ)
ASSIGN = Op("AssignVariableOp", _assign, _assign_rule, stateful=True)

_by_handle: "weakref.WeakValueDictionary[int, Variable]" = (
    weakref.WeakValueDictionary()
)
_ages = itertools.count()
_drawn = weakref.WeakSet[Node]()

# Set by `tf.function` while it traces, and told of each new variable.
on_creation: ContextVar[Callable[[], None]] = ContextVar("on_creation")
# Set during a layer's first `call`: the weights that it has made so far.
provisional: ContextVar[set[int] | None] = ContextVar("new", default=None)


def variable_of(handle: Tensor) -> "Variable | None":
    return _by_handle.get(identity(handle))


def _first_value(tensor: Tensor) -> Array:
    """In a trace, it is computed once and at once, not on every call."""
    if isinstance(tensor, SymbolicTensor):
        known = static_value(tensor)
        if known is not None:
            return known
        nodes = ancestors([tensor._node])
        if any(node.op is PLACEHOLDER for node in nodes):
            raise Unsupported("a variable made from a function's argument")
        _require_unaffected(nodes)
        with recording_into(None):
            return Trace([], nodes, [tensor.name], None, []).replay([])[0]
    return value_of(tensor)


def _require_unaffected(nodes: list[Node]) -> None:
    """Run on their own, they must give what they would in their trace."""
    read = {identity(n.inputs[0]) for n in nodes if n.op == READ}
    for node in nodes[0].graph.nodes:
        used = map(identity, [*node.inputs, *frozen_inside(node.attrs)])
        if node.op.stateful and node.op != READ and read.intersection(used):
            raise Unsupported("a new variable from one changed in a trace")
    draws = [n for n in nodes if n.op.stateful and n.op != READ]
    if not _drawn.isdisjoint(draws):
        raise Unsupported("two variables from one random draw in a trace")
    _drawn.update(draws)


class Variable(Readable):
    __array_priority__ = 100
    __hash__ = None  # type: ignore[assignment]

    def __new__(cls, *args: Any, **kwargs: Any) -> "Variable":
        # A `compat.v1` graph has a kind of variable of its own.
        return object.__new__(getattr(current_graph(), "variable_type", cls))

    def __init__(
        self,
        initial_value: Any = None,
        trainable: bool | None = None,
        validate_shape: bool = True,
        caching_device: Any = None,
        name: str | None = None,
        variable_def: Any = None,
        dtype: Any = None,
        import_scope: Any = None,
        constraint: Any = None,
        *,
        shape: Any = None,
        **others: Any,
    ) -> None:
        refuse_arguments(
            "tf.Variable",
            validate_shape=not validate_shape,
            caching_device=caching_device,
            variable_def=variable_def,
            import_scope=import_scope,
            constraint=constraint,
            **others,
        )
        if callable(initial_value):
            initial_value = initial_value()
        first = convert_to_tensor(initial_value, dtype)
        self.dtype = first.dtype
        self.shape = first.shape if shape is None else TensorShape(shape)
        self.shape.merge_with(first.shape)
        self.trainable = trainable is None or trainable
        self._age = next(_ages)
        self._allocate(first, name or "Variable")
        _by_handle[identity(self.handle)] = self

    def __setattr__(self, name: str, value: Any) -> None:
        if type(self) is Variable:  # A Keras variable can be frozen.
            if name in FIXED and name in vars(self):
                raise AttributeError(f"A variable's `{name}` cannot be set")
            if name == "_trainable":
                raise Unsupported("setting a variable's `_trainable`")
        super().__setattr__(name, value)

    def _allocate(self, first: Tensor, name: str) -> None:
        if graph := current_graph():
            notify = on_creation.get(None)
            if notify is None or hasattr(graph.outer, "variable_type"):
                raise Unsupported("making a variable in this kind of trace")
            notify()
        box = dtypes.boxed(Cell(_first_value(first)), dtypes.resource)
        self.handle: Tensor = EagerTensor(box)
        self.name = f"{name_scopes.prefix.get()}{name}:0"

    def _view(self, handle: Tensor, name: str) -> "Variable":
        """Another object for the same cell."""
        view = object.__new__(type(self))
        vars(view).update(vars(self), handle=handle, name=name)
        _by_handle.setdefault(identity(handle), view)
        return view

    def read_value(self) -> Tensor:
        read = QUIET_READ if self.name == "UnreadVariable" else READ
        return read(self.handle, spec=TensorSpec(self.shape, self.dtype))

    value = read_value

    def __deepcopy__(self, memo: Any) -> "Variable":
        if type(self) is not Variable or not executing_eagerly():
            raise Unsupported("copying a variable of Keras, or in a graph")
        name = self.name.removesuffix(":0")
        return Variable(self.read_value(), self.trainable, name=name)

    def ref(self) -> Reference:
        return Reference(self)

    def get_shape(self) -> TensorShape:
        return self.shape

    def numpy(self) -> Any:
        if not executing_eagerly():
            raise NotImplementedError("numpy() needs eager execution")
        return self.read_value().numpy()  # type: ignore[attr-defined]

    def assign(
        self,
        value: Any,
        use_locking: bool | None = None,
        name: str | None = None,
        read_value: bool = True,
    ) -> Any:
        value = convert_to_tensor(value, self.dtype)
        self.shape.merge_with(value.shape)
        return self._update(None, value, read_value)

    def assign_add(
        self,
        delta: Any,
        use_locking: bool | None = None,
        name: str | None = None,
        read_value: bool = True,
    ) -> Any:
        return self._update(np.add, delta, read_value)

    def assign_sub(
        self,
        delta: Any,
        use_locking: bool | None = None,
        name: str | None = None,
        read_value: bool = True,
    ) -> Any:
        return self._update(np.subtract, delta, read_value)

    def _update(self, combine: Any, value: Any, read_value: bool) -> Any:
        value = convert_to_tensor(value, self.dtype)
        if not executing_eagerly():
            self.shape.merge_with(value.shape)
        done = ASSIGN(self.handle, value, combine=combine)
        return self._after(done, read_value)

    def _after(self, assignment: Tensor, read_value: bool) -> Any:
        return (
            self._view(self.handle, "UnreadVariable") if read_value else None
        )

    def __array__(self, dtype: Any = None, copy: Any = None) -> Array:
        return np.array(self.numpy(), dtype)

    def __getitem__(self, key: Any) -> Tensor:
        piece = self.read_value()[key]  # type: ignore[index]
        piece.assign = partial(_in_part("assign_slice"), self, key)
        return piece

    def _in_place(self, other: Any) -> NoReturn:
        raise RuntimeError(
            "A variable has no `+=` or the like. Use `assign_add` to change "
            "it, or `x = x + y` to get a new tensor."
        )

    __iadd__ = __isub__ = __imul__ = __itruediv__ = __ipow__ = _in_place

    def __repr__(self) -> str:
        text = f"'{self.name}' shape={self.shape} dtype={self.dtype.name}"
        if executing_eagerly():
            _, value = repr(self.read_value()).split(", numpy=", 1)
            return f"<tf.Variable {text}, numpy={value}"
        return f"<tf.Variable {text}>"


def _in_part(name: str) -> Callable[..., Any]:
    def method(*args: Any, **kwargs: Any) -> Any:
        from reference_impl.api import scattering  # It loads many ops.

        return getattr(scattering, name)(*args, **kwargs)

    return method


def _on_the_value(name: str) -> Callable[..., Any]:
    def method(variable: Variable, *others: Any) -> Any:
        if name in ("__eq__", "__ne__") and others[0] is None:
            raise ValueError("A variable cannot be compared with None")
        return getattr(variable.read_value(), name)(*others)

    return method


_OPERATORS = """add radd sub rsub mul rmul truediv rtruediv floordiv
    rfloordiv mod rmod pow rpow matmul rmatmul and rand or ror xor rxor neg
    abs invert lt le gt ge eq ne iter bool int float"""
for _name in _OPERATORS.split():
    setattr(Variable, f"__{_name}__", _on_the_value(f"__{_name}__"))
_SCATTERS = "update add sub mul min max nd_update nd_add nd_sub"
for _name in _SCATTERS.split():
    setattr(Variable, f"scatter_{_name}", _in_part(f"scatter_{_name}"))
