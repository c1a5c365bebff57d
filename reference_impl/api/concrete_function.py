"""A concrete function: one trace of a `tf.function`, ready to be called.

Eagerly a call runs an optimised copy of the trace. In another trace it is
one node. Under a tape its ops are called one by one, to be recorded.
"""

import functools
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from reference_impl.api import signatures
from reference_impl.api.call_types import Call, CallType
from reference_impl.api.random import current_seeds
from reference_impl.failures import (
    InvalidArgumentError,
    Unsupported,
)
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.dtypes import resource
from reference_impl.graph.nested import Nested, frozen_in
from reference_impl.graph.op import (
    Op,
    executing_eagerly,
    open_tapes,
    original,
)
from reference_impl.graph.refusing import Refusing
from reference_impl.graph.rewrites import rewritten
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.structure import (
    Structure,
    leaves,
    parts_of,
    put_together,
)
from reference_impl.graph.tape import identity
from reference_impl.graph.tensor import Tensor
from reference_impl.graph.tracing import Trace

# A tape takes a call's results as one: a slope at any of them counts as a
# slope of zero at the others.
RESULTS = Op(
    "IdentityN",
    lambda *arrays, specs: list(arrays),
    lambda *_, specs: specs,
    gradient=lambda upstream, *_, specs: upstream,
)


class _CallOp(Nested):
    def outputs(self, *inputs: Tensor, **attrs: Any) -> Sequence[Tensor]:
        if not open_tapes():
            return super().outputs(*inputs, **attrs)
        traced = attrs["traced"]
        specs = parts_of(traced.output_spec)
        return RESULTS.outputs(*traced.inline(inputs), specs=specs)


CALL = _CallOp(
    "PartitionedCall",
    lambda *arrays, traced: list(traced.replay(arrays)),
    lambda *_, traced: parts_of(traced.output_spec),
)


class ConcreteFunction(Refusing):
    """One trace, and the type of the calls that it serves."""

    def __init__(self, call: Call, type_: CallType, traced: Trace) -> None:
        self._type, self._trace = type_, traced
        self._optimised: dict[bool, Trace] = {}
        self._seeds = current_seeds()
        self._signature = call.bound.signature
        self._frozen: dict[str, Any] = {}  # What a caller may leave out.
        self._parameters = signatures.parameters_of(call.bound, type_.specs)

    @property
    def function_type(self) -> signatures.FunctionType:
        outside = *frozen_in(self._trace), *self._trace.captures
        captures = {id(x): TensorSpec(x.shape, x.dtype) for x in outside}
        output = self._trace.output_spec
        return signatures.FunctionType(self._parameters, output, captures)

    @property
    def structured_input_signature(self) -> Structure:
        return signatures.structured(self._parameters)

    @functools.cached_property
    def graph(self) -> Any:
        from reference_impl.api.graph_listing import FuncGraph

        return FuncGraph(self._trace)

    @property
    def structured_outputs(self) -> Structure:
        return put_together(self._trace.output_spec, self.graph.outputs)

    def __str__(self) -> str:
        return f"ConcreteFunction {self.function_type!r}"

    def __repr__(self) -> str:
        return f"<ConcreteFunction {self.function_type} at 0x{id(self):X}>"

    def __call__(self, *args: Any, **kwargs: Any) -> Structure:
        types = {p.name: p.annotation.value for p in self._parameters}
        labels = {getattr(x, "name", None) for x in leaves(types)}
        if labels.intersection(kwargs).difference(types):
            raise Unsupported("an argument given by the name of its spec")
        given = self._signature.bind_partial(*args, **kwargs)
        known = self._frozen | given.arguments
        if len(known) > len(given.arguments):
            types = {}  # TensorFlow converts only if nothing is left out.
        given.arguments = {
            name: _converted(known[name], types.get(name))
            for name in self._signature.parameters
            if name in known
        }
        call = Call(given)
        if not self._type.covers(call.type):
            raise self._misfit(call)
        return self._run(call)

    def _misfit(self, call: Call) -> Exception:
        """TensorFlow tries some such calls, with results hard to foresee."""
        given = call.bound.arguments
        for name, value in self._frozen.items():
            is_plain = isinstance(given[name], int | float | str)
            if is_plain and given[name] != value:
                return TypeError(f"It was traced for {name}={value!r} only")
        wanted = [spec.dtype for spec in self._type.specs]
        if (
            executing_eagerly()
            and all(isinstance(value, Tensor) for value in given.values())
            and call.type.frozen == self._type.frozen
            and wanted != [spec.dtype for spec in call.type.specs]
        ):
            return InvalidArgumentError(f"It was traced for {wanted} only")
        return Unsupported(
            "a concrete function on arguments of another type"
        )

    def _run(self, call: Call) -> Structure:
        if len(call.tensors) != len(call.names):
            raise ValueError("A spec has no value to call a function with")
        if self._seeds is not current_seeds():  # `set_seed` was called.
            self._seeds = current_seeds()
            self._trace, self._optimised = self._trace.restarted(), {}
        captures = map(original, self._trace.captures)
        inputs = [*call.tensors, *captures]
        outputs: Sequence[Tensor]
        traced = self._trace_to_run(inputs)
        if executing_eagerly() or not call.type.is_tighter_than(self._type):
            outputs = CALL.outputs(*inputs, traced=traced)
        else:  # The caller knows more of the shapes, and so of the results.
            outputs = traced.inline(inputs)
        return put_together(self._trace.output_spec, outputs)

    def _trace_to_run(self, inputs: list[Tensor]) -> Trace:
        """Each of these has random streams of its own, as in TensorFlow."""
        if not executing_eagerly():
            return self._trace.restarted()
        is_watched = any(
            tensor.dtype is resource or identity(tensor) in tape.watched
            for tape in open_tapes()
            for tensor in (*inputs, *frozen_in(self._trace))
        )
        if is_watched not in self._optimised:
            self._optimised[is_watched] = rewritten(
                self._trace.restarted(), folds=True, is_watched=is_watched
            )
        return self._optimised[is_watched]


def _converted(value: Any, spec: Any) -> Any:
    """Numbers, lists, arrays and variables may stand for a tensor."""
    if isinstance(spec, TensorSpec):
        with suppress(TypeError, ValueError):
            return convert_to_tensor(value, spec.dtype)
    return value
