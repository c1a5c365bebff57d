"""`tf.function`: trace once for each kind of call, then replay.

Tensors and arrays count by dtype and shape, so new values reuse a trace.
Python values count by value, so each new one traces again.
"""

import functools
import inspect
import weakref
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from types import MethodType
from typing import Any

from reference_impl.api import variables
from reference_impl.api.call_types import (
    Call,
    CallType,
    has_fed_values,
    unchanged,
)
from reference_impl.api.concrete_function import ConcreteFunction
from reference_impl.api.variables import ASSIGN, on_creation, provisional
from reference_impl.autograph import Feature, call_converted, conversion
from reference_impl.failures import (
    Unsupported,
    refuse_arguments,
)
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.dtypes import tensor_list
from reference_impl.graph.nested import frozen_in
from reference_impl.graph.op import (
    current_graph,
    recording_into,
)
from reference_impl.graph.refusing import Refusing
from reference_impl.graph.specs import Spec, TensorSpec
from reference_impl.graph.structure import (
    Structure,
    leaves,
    parts_of,
    take_apart,
)
from reference_impl.graph.tape import identity
from reference_impl.graph.tensor import Tensor
from reference_impl.graph.tracing import Trace, trace


class Function(Refusing):
    run_eagerly = False

    def __init__(
        self,
        python_function: Callable[..., Any],
        input_signature: tuple[Structure, ...] | None,
        reduce_retracing: bool,
        autograph: tuple[bool, bool],  # On at all, and for `assert`.
    ) -> None:
        functools.update_wrapper(self, python_function, updated=())
        self._function = python_function
        self.input_signature = input_signature
        self._reduce_retracing = reduce_retracing
        self._autograph = autograph
        self._traces: list[ConcreteFunction] = []
        self._by_frozen: dict[Hashable, list[ConcreteFunction]] = {}
        self._trace_count = 0
        self._methods: dict[int, Function] = {}
        self._instance: weakref.ref[Any] | None = None

    def __get__(self, instance: Any, owner: Any = None) -> "Function":
        """As a method, each instance has traces of its own."""
        if instance is None or self._instance:
            return self
        if (key := id(instance)) not in self._methods:
            how = self.input_signature, self._reduce_retracing
            method = Function(self._function, *how, self._autograph)
            method._instance = weakref.ref(instance)
            # So that its signature, which Keras reads, has no `self`.
            bound = MethodType(self._function, weakref.proxy(instance))
            vars(method)["__wrapped__"] = bound
            weakref.finalize(instance, self._methods.pop, key)
            self._methods[key] = method
        return self._methods[key]

    @property
    def python_function(self) -> Callable[..., Any]:
        """A method does not keep its instance alive. In TensorFlow's
        `Net().f(x)`, `self` is None unless a cycle happens to hold it.
        """
        if self._instance is None:
            return self._function
        if (instance := self._instance()) is None:
            raise Unsupported("a method of a freed object. Give it a name")
        return MethodType(self._function, instance)

    def __call__(self, *args: Any, **kwargs: Any) -> Structure:
        if Function.run_eagerly:
            return self.python_function(*args, **kwargs)
        _owner = self._instance and self._instance()  # Kept for this call.
        call = self._bind(args, kwargs)
        if self.input_signature is None:
            return self._concrete(call)._run(call)
        call = self._fitted(call, self.input_signature)
        return self.get_concrete_function()._run(call)

    def get_concrete_function(
        self, *args: Any, **kwargs: Any
    ) -> ConcreteFunction:
        if self.input_signature is not None:
            if args or kwargs:
                self._fitted(self._bind(args, kwargs), self.input_signature)
                if len(args) != len(self.input_signature) or kwargs:
                    raise Unsupported("more than the `input_signature` has")
            args = self.input_signature
        call = self._bind(args, kwargs)
        concrete = self._concrete(call)
        concrete._frozen = {
            name: value
            for name, value in call.bound.arguments.items()
            if not has_fed_values(value)
        }
        return concrete

    def _bind(self, args: Sequence[Any], kwargs: dict[str, Any]) -> Call:
        kwargs = {key: kwargs[key] for key in sorted(kwargs)}
        bound = inspect.signature(self.python_function).bind(*args, **kwargs)
        bound.apply_defaults()
        return Call(bound)

    def _concrete(self, call: Call) -> ConcreteFunction:
        """The tightest trace that fits the call. Failing that, a new one."""
        alike = self._by_frozen.setdefault(call.type.frozen, [])
        best = None
        for known in alike:
            if known._type.covers(call.type) and (
                best is None or best._type.covers(known._type)
            ):
                best = known
        if best is None:
            wanted = call.type
            for known in alike if self._reduce_retracing else ():
                wanted = wanted.loosened(known._type) or wanted
            best = ConcreteFunction(call, wanted, self._trace(call, wanted))
            alike.append(best)
            self._traces.append(best)
        return best

    def _trace(self, call: Call, wanted: CallType) -> Trace:
        """Only the first trace may make variables. If it does, it is done
        again, to make sure that the function does not make them each time.
        """
        is_first, made_variables = self._trace_count == 0, False

        def variable_made() -> None:
            nonlocal made_variables
            made_variables = True
            if not is_first:
                raise ValueError(
                    "A tf.function may make a variable only once, on its "
                    "first call. Make it outside, or keep it for reuse."
                )

        def body(fed: list[Any]) -> Structure:
            bound = call.with_stand_ins(fed)
            with unchanged(bound.arguments), conversion(*self._autograph):
                return call_converted(
                    self.python_function, *bound.args, **bound.kwargs
                )

        token = on_creation.set(variable_made)
        try:
            traced = trace(body, wanted.specs, lists=True, names=call.names)
        finally:
            on_creation.reset(token)
        _refuse_in_a_dry_run(traced)
        if any(x.dtype is tensor_list for x in parts_of(traced.output_spec)):
            raise Unsupported(
                "returning a TensorArray. Return its `stack()`"
            )
        self._trace_count += 1
        return self._trace(call, wanted) if made_variables else traced

    def _fitted(self, call: Call, signature: tuple[Structure, ...]) -> Call:
        """The call with its arguments converted to the signature's specs."""
        given = call.bound.args
        args = [*map(_fit, signature, given), *given[len(signature) :]]
        fitted = self._bind(args, call.bound.kwargs)
        if fitted.type.frozen != self._bind(signature, {}).type.frozen:
            raise TypeError("The arguments do not fit the `input_signature`")
        return fitted

    def experimental_get_tracing_count(self) -> int:
        return self._trace_count

    def pretty_printed_concrete_signatures(self) -> str:
        if self.input_signature is not None:
            self.get_concrete_function()
        types = [each.function_type for each in self._traces]
        return "\n\n".join(map(repr, types))


def _refuse_in_a_dry_run(traced: Trace) -> None:
    """Keras first calls a layer on stand-ins for its weights. A graph made
    then keeps them: it has no gradient, and its assignments are lost."""
    if (made := provisional.get()) is not None:
        used = map(identity, frozen_in(traced))
        assigns = any(node.op is ASSIGN for node in traced.nodes)
        if assigns or made.intersection(used):
            raise Unsupported("a tf.function on weights still being built")


def _fit(spec: Structure, value: Any) -> Any:
    if isinstance(spec, dict) and isinstance(value, dict):
        return {key: _fit(spec.get(key), value[key]) for key in value}
    if isinstance(spec, list | tuple):
        if not isinstance(value, type(spec)) or len(spec) != len(value):
            raise TypeError(f"An argument does not fit {spec}")
        items = list(map(_fit, spec, value))
        return getattr(spec, "_make", type(spec))(items)
    if isinstance(spec, TensorSpec) and not isinstance(value, Tensor | Spec):
        try:
            value = convert_to_tensor(value, spec.dtype)
        except ValueError as error:
            raise TypeError(
                f"An argument does not fit {spec}: {error}"
            ) from None
    found = value if isinstance(value, Spec) else take_apart(value)[0]
    if type(found) is not type(spec) or not spec.is_compatible_with(found):
        raise TypeError(f"An argument of {found} does not fit {spec}")
    return value


def function(
    func: Callable[..., Any] | None = None,
    input_signature: Any = None,
    autograph: bool = True,
    jit_compile: bool | None = None,
    reduce_retracing: bool = False,
    *,
    experimental_autograph_options: Any = None,
    **experimental: Any,
) -> Any:
    features = set(leaves(experimental_autograph_options)) - {None}
    if features - {Feature.ASSERT_STATEMENTS}:
        raise Unsupported("a feature of AutoGraph but ASSERT_STATEMENTS")
    refuse_arguments("tf.function", jit_compile=jit_compile, **experimental)
    if input_signature is not None:
        if not isinstance(input_signature, list | tuple) or not all(
            isinstance(leaf, Spec) for leaf in leaves(input_signature)
        ):
            raise TypeError("An `input_signature` is a list of specs")
        input_signature = tuple(input_signature)

    def decorate(func: Callable[..., Any]) -> Function:
        if not callable(func):
            raise TypeError(f"{func!r} is not a function")
        converts = autograph, bool(features)
        return Function(func, input_signature, reduce_retracing, converts)

    return decorate if func is None else decorate(func)


@contextmanager
def init_scope() -> Iterator[None]:
    """Step out of the trace: ops run at once, and so only once."""
    if not getattr(current_graph(), "is_trace", True):
        raise Unsupported("tf.init_scope in a TF1 graph")
    age = next(variables._ages)
    with recording_into(None):
        yield
    if next(variables._ages) > age + 1:  # It is still the function's doing.
        on_creation.get(lambda: None)()


def run_functions_eagerly(run_eagerly: bool) -> None:
    """For debugging: call each `tf.function` as the plain Python it is."""
    Function.run_eagerly = bool(run_eagerly)


def functions_run_eagerly() -> bool:
    return Function.run_eagerly
