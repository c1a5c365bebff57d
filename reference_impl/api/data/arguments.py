"""Reading the arguments of datasets: counts, functions and structures."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from reference_impl import hooks
from reference_impl.api.data.run import Run
from reference_impl.autograph import call_converted
from reference_impl.failures import InvalidArgumentError, Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.nested import frozen_in
from reference_impl.graph.op import CONST, open_tapes, value_of
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.static import static_value
from reference_impl.graph.structure import Structure
from reference_impl.graph.tensor import Tensor
from reference_impl.graph.tracing import Trace, trace
from reference_impl.kernels.arrays import Array

Element = tuple[Array, ...]

# A fingerprint cannot see into Python code. It tells one callback from
# another by the order in which they were handed to a dataset.
callback_numbers = itertools.count()


def scalar(value: Any, dtype: dtypes.DType = dtypes.int64) -> Tensor:
    """A size, a count or a flag. In a trace, it may have no value yet."""
    tensor = convert_to_tensor(value, dtype)
    if tensor.shape.rank:
        raise Unsupported(f"an argument of shape {tensor.shape}")
    return tensor


def flag(value: Any) -> Tensor:
    return scalar(value, dtypes.bool_)


def known(tensor: Tensor) -> Any:
    """A scalar's value while tracing, or None if it has none yet."""
    value = static_value(tensor)
    return None if value is None else value.item()


def item(tensor: Tensor) -> Any:
    """A scalar's value, once the dataset is settled."""
    return value_of(tensor).item()


def require_positive(**counts: Tensor) -> None:
    for name, count in counts.items():
        if item(count) < 1:
            raise InvalidArgumentError(f"`{name}` must be above 0")


class Function(NamedTuple):
    """A user's function, traced, with the outer tensors that it uses."""

    trace: Trace
    captures: list[Any]
    name: str
    number: int | None  # Only if it calls back into Python.

    @property
    def output_spec(self) -> Structure:
        return self.trace.output_spec

    def returns(self, dtype: dtypes.DType) -> bool:
        """Whether the result is one scalar of `dtype`."""
        spec = self.output_spec
        return isinstance(spec, TensorSpec) and spec.is_compatible_with(
            TensorSpec((), dtype)
        )

    def start(self, run: Run) -> Callable[[Sequence[Array]], Element]:
        replay = run.function(self.trace)
        if not self.captures:
            return replay
        captured = [value_of(tensor) for tensor in self.captures]
        return lambda element: replay((*element, *captured))

    def start_scalar(self, run: Run) -> Callable[[Sequence[Array]], Any]:
        replay = self.start(run)

        def call(element: Sequence[Array]) -> Any:
            (result,) = replay(element)
            if result.size != 1:
                raise InvalidArgumentError(
                    f"`{self.name}` must return one value, not {result}"
                )
            return result.item()

        return call


def traced(
    function: Callable[..., Any],
    spec: Structure,
    dtype: dtypes.DType | None = None,
) -> Function:
    """Trace on one element. A plain tuple is spread over the parameters."""

    def call(element: Structure) -> Structure:
        args = element if type(element) is tuple else [element]
        if dtype is not None:  # TensorFlow hides it from AutoGraph.
            return convert_to_tensor(function(*args), dtype)
        result = call_converted(function, *args)
        return tuple(result) if isinstance(result, list) else result

    recorded = hooks.observer.wrap_trace(function, trace)(call, spec)
    for tape in open_tapes():  # It watches the variables, to no purpose.
        tape.record(CONST, [*frozen_in(recorded)], {}, [])
    name = getattr(function, "__name__", "function")
    number = next(callback_numbers) if _calls_python(recorded) else None
    return Function(recorded, recorded.captures, name, number)


def _calls_python(value: Any) -> bool:
    return isinstance(value, Trace) and any(
        node.op.name == "PyFunc"
        or any(map(_calls_python, node.attrs.values()))
        for node in value.nodes
    )
