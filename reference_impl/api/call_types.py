"""What makes two calls of a `tf.function` alike enough to share a trace.

Tensors, arrays and variables are fed to the graph, so only their dtypes and
shapes count. Any other value is frozen into the graph, so it counts itself.
"""

import inspect
import weakref
from collections.abc import Hashable, Iterator, Mapping, ValuesView
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np

from reference_impl.api.variables import HANDLE, Variable
from reference_impl.failures import Unsupported
from reference_impl.graph.specs import Composite, Spec, TensorSpec
from reference_impl.graph.structure import leaves, map_structure, take_apart
from reference_impl.graph.tensor import Reference, Tensor

FED = Tensor | Composite | Variable | Spec | np.ndarray | np.generic


class CallType(NamedTuple):
    frozen: Hashable  # The nesting, and the Python values in it.
    specs: list[Spec]  # One for each value that is fed.

    def loosened(self, other: "CallType") -> "CallType | None":
        """The tightest type that fits calls of both, if there is one."""
        if self.frozen != other.frozen:
            return None
        specs = []
        for ours, theirs in zip(self.specs, other.specs, strict=True):
            spec = ours if ours == theirs else ours.loosened(theirs)
            if spec is None:
                return None
            specs.append(spec)
        return CallType(self.frozen, specs)

    def covers(self, other: "CallType") -> bool:
        return self.loosened(other) == self

    def is_tighter_than(self, other: "CallType") -> bool:
        return self != other and other.covers(self)


class Call:
    """The arguments of one call, sorted into the frozen and the fed."""

    def __init__(self, bound: inspect.BoundArguments) -> None:
        self.bound = bound
        self.tensors: list[Tensor] = []
        self.names: list[str] = []  # What the trace calls each of them.
        self._variables: list[int] = []
        self._specs: list[Spec] = []
        frozen = [self._sort(*each) for each in self._named_arguments()]
        self.type = CallType(tuple(frozen), self._specs)

    def _named_arguments(self) -> Iterator[tuple[str, Any]]:
        for name, value in self.bound.arguments.items():
            kind = self.bound.signature.parameters[name].kind
            if kind is inspect.Parameter.VAR_POSITIONAL:
                yield from ((f"{name}_{i}", v) for i, v in enumerate(value))
            elif kind is inspect.Parameter.VAR_KEYWORD:
                yield from ((key, value[key]) for key in sorted(value))
            else:
                yield name, value

    def _sort(self, name: str, value: Any) -> Hashable:
        """Note what is fed in `value`, and return what is frozen."""
        if isinstance(value, Mapping):
            keys = sorted(value)
            return name, *(
                (key, self._sort(name, value[key])) for key in keys
            )
        if isinstance(value, list | tuple):
            return name, type(value), *(self._sort(name, v) for v in value)
        if isinstance(value, Variable):
            self._feed(name, HANDLE, [value.handle])
            self._variables.append(id(value.handle))
            first_use = self._variables.index(id(value.handle))
            return name, value.shape, value.dtype, value.trainable, first_use
        if isinstance(value, TensorSpec):
            nameless = TensorSpec(value.shape, value.dtype)
            self._feed(value.name or name, nameless, [])
        elif isinstance(value, Spec):
            self._feed(name, value, [])
        elif isinstance(value, FED):
            self._feed(name, *take_apart(value))
        elif isinstance(value, ValuesView) or not isinstance(
            value, Hashable
        ):
            kind = type(value).__name__
            raise Unsupported(f"passing a {kind} to tf.function")
        else:
            return name, token(value)
        return name, Tensor

    def _feed(self, name: str, spec: Spec, tensors: list[Tensor]) -> None:
        self._specs.append(spec)
        self.tensors += tensors
        self.names += [name] * len(spec.parts())

    def with_stand_ins(self, fed: list[Any]) -> inspect.BoundArguments:
        """The same arguments, with `fed` in place of those that are fed."""
        remaining = iter(fed)
        views: dict[int, Variable] = {}

        def stand_in(value: Any) -> Any:
            if isinstance(value, Variable):
                view = value._view(next(remaining), value.name)
                return views.setdefault(id(value.handle), view)
            return next(remaining) if isinstance(value, FED) else value

        bound = self.bound.signature.bind_partial()
        for name, value in self.bound.arguments.items():
            bound.arguments[name] = map_structure(stand_in, value)
        return bound


@contextmanager
def unchanged(arguments: dict[str, Any]) -> Iterator[None]:
    """A trace gets copies of lists and dicts, so a change would be lost."""
    before = map_structure(Reference, arguments)
    yield
    for name, now in map_structure(Reference, arguments).items():
        if now != before[name]:
            raise ValueError(
                f"A tf.function must not modify its argument `{name}`. "
                "Modify a copy."
            )


def token(value: Hashable) -> Hashable:
    try:
        return weakref.ref(value)  # A trace does not keep an object alive.
    except TypeError:
        return value if value == value else "NaN"


def has_fed_values(value: Any) -> bool:
    return any(isinstance(leaf, FED) for leaf in leaves(value))
