"""`tf.function`: trace once for each kind of call, then replay.

Tensors and arrays count by dtype and shape, so new values reuse a trace.
Python values count by value, so each new one traces again.
"""

import dataclasses
import functools
import inspect
import weakref
from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from reference_impl.api.random import current_seeds
from reference_impl.failures import Unsupported, refuse_arguments
from reference_impl.graph.op import Op, open_tapes
from reference_impl.graph.refusing import Refusing
from reference_impl.graph.specs import Composite
from reference_impl.graph.structure import (
    leaves,
    map_structure,
    parts_of,
    put_together,
    take_apart,
)
from reference_impl.graph.tensor import Tensor
from reference_impl.graph.tracing import Trace, trace

CALL = Op(
    "PartitionedCall",
    lambda *arrays, traced: list(traced.replay(arrays)),
    lambda *_, traced: parts_of(traced.output_spec),
)
CALL_WITH_EFFECTS = dataclasses.replace(CALL, stateful=True)


def _is_fed(value: Any) -> bool:
    return isinstance(value, Tensor | Composite | np.ndarray | np.generic)


class Function(Refusing):
    def __init__(self, python_function: Callable[..., Any]) -> None:
        functools.update_wrapper(self, python_function)
        self.python_function = python_function
        self._traces: dict[Hashable, Trace] = {}
        self._seeds = current_seeds()
        self._methods: dict[int, Function] = {}

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        call = inspect.signature(self.python_function).bind(*args, **kwargs)
        call.apply_defaults()
        arguments = (call.args, call.kwargs)
        fed = [leaf for leaf in leaves(arguments) if _is_fed(leaf)]
        specs, tensors = take_apart(fed, lists=True)

        def body(symbolic: list[Any]) -> Any:
            remaining = iter(symbolic)
            args, kwargs = map_structure(
                lambda v: next(remaining) if _is_fed(v) else v, arguments
            )
            return self.python_function(*args, **kwargs)

        if self._seeds is not current_seeds():  # `set_seed` was called.
            self._seeds = current_seeds()
            self._traces = {
                k: t.restarted() for k, t in self._traces.items()
            }
        key = (_signature(arguments), repr(specs))
        if key not in self._traces:
            self._traces[key] = trace(body, specs, lists=True)
        traced = self._traces[key]
        op = CALL_WITH_EFFECTS if traced.has_effects else CALL
        if traced.captures:  # They belong to this enclosing trace only.
            del self._traces[key]
        inputs = [*tensors, *traced.captures]
        if open_tapes():
            return put_together(traced.output_spec, traced.inline(inputs))
        outputs = op.outputs(*inputs, traced=traced)
        return put_together(traced.output_spec, outputs)

    def __get__(self, instance: Any, owner: Any = None) -> "Function":
        """As a method, each instance has traces of its own."""
        if instance is None:
            return self
        if id(instance) not in self._methods:
            weak = weakref.proxy(instance)
            bound = functools.partial(self.python_function, weak)
            self._methods[id(instance)] = Function(bound)
            weakref.finalize(instance, self._methods.pop, id(instance))
        return self._methods[id(instance)]

    def experimental_get_tracing_count(self) -> int:
        return len(self._traces)


def _signature(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((k, _signature(v)) for k, v in value.items())
    if isinstance(value, list | tuple):
        return type(value), *map(_signature, value)
    if _is_fed(value):
        return Tensor
    if not isinstance(value, Hashable):
        raise Unsupported(f"passing a {type(value).__name__} to tf.function")
    return value if value == value else "NaN"


def function(
    func: Callable[..., Any] | None = None,
    input_signature: Any = None,
    autograph: bool = True,
    jit_compile: bool | None = None,
    reduce_retracing: bool = False,
    **experimental: Any,
) -> Any:
    # `autograph` changes nothing here: code that needs it is refused.
    refuse_arguments(
        "tf.function",
        input_signature=input_signature,
        jit_compile=jit_compile,
        reduce_retracing=reduce_retracing,
        **experimental,
    )
    return Function if func is None else Function(func)
