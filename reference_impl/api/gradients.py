"""`tf.GradientTape`: what is watched, when it records, how long it lasts.

The differentiation itself is in `graph.tape`. An op without a gradient
rule is refused, never taken for a constant.
"""

import enum
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from reference_impl.api import jacobians
from reference_impl.api.creation import ones_like, zeros_like
from reference_impl.api.trackable import is_keras
from reference_impl.api.variables import QUIET_READ, Variable, variable_of
from reference_impl.failures import Unsupported
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.op import (
    Graph,
    Op,
    current_graph,
    executing_eagerly,
    open_tapes,
    set_open_tapes,
)
from reference_impl.graph.refusing import Refusing
from reference_impl.graph.specs import Composite
from reference_impl.graph.structure import Structure, leaves, nested_like
from reference_impl.graph.tape import Tape
from reference_impl.graph.tensor import SymbolicTensor, Tensor


class UnconnectedGradients(enum.Enum):
    NONE = "none"
    ZERO = "zero"


class _VariableTape(Tape):
    """Also watches each trainable variable from the moment it is used."""

    def __init__(self, automatic: bool) -> None:
        super().__init__(zeros_like)
        self.automatic = automatic
        self.variables: dict[int, Variable] = {}

    def watch_variable(self, variable: Variable) -> None:
        self.variables.setdefault(id(variable.handle), variable)
        self.watch(variable.handle)

    def record(self, op: Op, inputs: Sequence[Tensor], *rest: Any) -> None:
        automatic = self.automatic and op is not QUIET_READ
        for variable in map(variable_of, inputs if automatic else ()):
            if variable is not None and variable.trainable:
                self.watch_variable(variable)
        super().record(op, inputs, *rest)


def _tensors(structure: Structure, error: type[Exception]) -> list[Any]:
    found = leaves(structure)
    for leaf in found:
        if isinstance(leaf, Composite):
            raise Unsupported(f"gradients of a {type(leaf).__name__}")
        if not isinstance(leaf, Tensor | Variable):
            raise error(f"Expected a tensor or a variable, not {leaf!r}")
    return found


class GradientTape(Refusing):
    def __init__(
        self, persistent: bool = False, watch_accessed_variables: bool = True
    ) -> None:
        self._persistent = persistent
        self._automatic = watch_accessed_variables
        self._tape: _VariableTape | None = None
        self._variables: dict[int, Variable] = {}
        self._graph: Graph | None = None  # In which it was opened.

    def __enter__(self) -> "GradientTape":
        if self._tape in open_tapes():
            raise ValueError("The tape is already recording")
        if self._tape is None:
            self._tape = _VariableTape(self._automatic)
            self._variables = self._tape.variables
        self._graph = current_graph()
        set_open_tapes(*open_tapes(), self._tape)
        return self

    def __exit__(self, *error: object) -> None:
        set_open_tapes(*(t for t in open_tapes() if t is not self._tape))

    @contextmanager
    def stop_recording(self) -> Iterator[None]:
        if self._tape is None:
            raise RuntimeError("The tape is not recording")
        if self._tape not in open_tapes():
            raise ValueError("The tape is not recording")
        self.__exit__()
        try:
            yield
        finally:
            self.__enter__()

    def watch(self, tensor: Structure) -> None:
        if self._tape is None:
            raise Unsupported("`watch` on a tape that has not been opened")
        for leaf in _tensors(tensor, ValueError):
            if is_keras(leaf):
                raise ValueError("Watch a Keras variable's `value`")
            if not open_tapes() and self._graph is current_graph():
                continue  # Too late, and TensorFlow does not say so.
            if isinstance(leaf, Variable):
                self._tape.watch_variable(leaf)
            else:
                self._tape.watch(leaf)

    def reset(self) -> None:
        """Forget all that was recorded and watched, and go on recording."""
        if self._tape not in open_tapes():
            raise ValueError("The tape is not recording")
        self.__exit__()
        self._tape = None
        self.__enter__()

    def watched_variables(self) -> tuple[Variable, ...]:
        """In the order in which they were made."""
        return tuple(sorted(self._variables.values(), key=lambda v: v._age))

    def gradient(
        self,
        target: Structure,
        sources: Structure,
        output_gradients: Structure = None,
        unconnected_gradients: Any = UnconnectedGradients.NONE,
    ) -> Structure:
        """The slope of the sum of all of `target`, at each source."""
        tape = self._tape
        if tape is None:
            raise RuntimeError(
                "A tape gives one set of gradients, unless it is persistent"
            )
        if not self._persistent:
            self.__exit__()
        unconnected = UnconnectedGradients(unconnected_gradients)
        if any(leaf is None for leaf in leaves([target, sources])):
            raise TypeError("A target or a source cannot be None")
        wanted = _tensors(sources, AttributeError)
        self._require_in_sight(target)
        slopes = tape.backward(
            _seeds(target, output_gradients),
            [s.handle if isinstance(s, Variable) else s for s in wanted],
        )
        if not self._persistent:
            self._tape = None  # This frees the values that it kept.
        if unconnected is UnconnectedGradients.ZERO:
            slopes = [
                zeros_like(source) if slope is None else slope
                for source, slope in zip(wanted, slopes, strict=True)
            ]
        return nested_like(sources, slopes)

    def _require_in_sight(self, target: Structure) -> None:
        """A tape sees a branch, a loop or a function only from outside."""
        here = current_graph()
        if here is not self._graph and any(
            isinstance(y, SymbolicTensor) and y._node.graph is here
            for y in leaves(target)
        ):
            raise Unsupported(
                "a gradient inside a traced branch, loop or function, from "
                "a tape that was opened outside it"
            )

    def jacobian(
        self,
        target: Any,
        sources: Structure,
        unconnected_gradients: Any = UnconnectedGradients.NONE,
        parallel_iterations: int | None = None,
        experimental_use_pfor: bool = True,
    ) -> Structure:
        """The slope of each cell of `target`, at each cell of a source."""
        with self._reusable(experimental_use_pfor):
            return jacobians.jacobian(
                self, target, sources, unconnected_gradients
            )

    def batch_jacobian(
        self,
        target: Any,
        source: Any,
        unconnected_gradients: Any = UnconnectedGradients.NONE,
        parallel_iterations: int | None = None,
        experimental_use_pfor: bool = True,
    ) -> Any:
        """A Jacobian for each row, if no row depends on another."""
        with self._reusable(experimental_use_pfor):
            return jacobians.batch_jacobian(
                self, target, source, unconnected_gradients
            )

    @contextmanager
    def _reusable(self, is_vectorised: bool) -> Iterator[None]:
        """Many gradients, which count as one use of the tape."""
        if self._persistent:
            yield
            return
        if self._tape is None or (executing_eagerly() and not is_vectorised):
            raise RuntimeError("This needs a persistent tape")
        self.__exit__()
        self._persistent = True
        try:
            yield
        finally:
            self._persistent, self._tape = False, None


def _seeds(
    target: Structure, given: Structure
) -> list[tuple[Tensor, Tensor]]:
    """Each target with the slope that it starts from: 1, unless given."""
    targets = _tensors(target, AttributeError)
    starts = [None] * len(targets) if given is None else leaves(given)
    if len(starts) != len(targets) or (
        given is not None and any(s is None for s in starts)
    ):
        raise Unsupported("`output_gradients` that differ from the targets")
    seeds = []
    for tensor, start in zip(targets, starts, strict=True):
        if tensor.dtype.kind not in "fc":
            continue
        slope = (
            ones_like(tensor) if start is None else convert_to_tensor(start)
        )
        if slope.dtype is not tensor.dtype or not (
            slope.shape.is_compatible_with(tensor.shape)
        ):
            raise Unsupported(
                "`output_gradients` that differ from the targets"
            )
        if isinstance(tensor, Variable):
            tensor = tensor.handle
        seeds.append((tensor, slope))
    return seeds
