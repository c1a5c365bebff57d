"""`tf.custom_gradient`: a function that brings its own backward pass.

The function returns its result and a second function, for the gradient. The
result then goes through one more op, which changes nothing going forwards.
Going backwards it sends no slope into the ops that made the result, and
gives the arguments whatever that second function says.
"""

import functools
import inspect
from collections.abc import Callable, Sequence
from typing import Any

from reference_impl.api.gradients import GradientTape
from reference_impl.api.variables import Variable
from reference_impl.failures import Unsupported
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.op import Op, executing_eagerly
from reference_impl.graph.specs import NoneTensorSpec, TensorSpec
from reference_impl.graph.structure import (
    leaves,
    map_structure,
    nested_like,
    put_together,
    take_apart,
)
from reference_impl.graph.tensor import Tensor
from reference_impl.graph.tracing import trace

Function = Callable[..., Any]


def _gradient(
    upstream: Any, _: Any, *inputs: Tensor, count: int, backward: Function
) -> list[Tensor | None]:
    slopes = [None] * count + backward(upstream, inputs)
    return slopes + [None] * (len(inputs) - len(slopes))


# It takes the results, their sources, and what a traced `backward` uses.
CUSTOM = Op(
    "IdentityN",
    lambda *arrays, count, backward: list(arrays[:count]),
    lambda *tensors, count, backward: [
        TensorSpec(x.shape, x.dtype) for x in tensors[:count]
    ],
    gradient=_gradient,
)


def custom_gradient(f: Function | None = None) -> Function:
    return custom_gradient if f is None else _Decorated(f)


class _Decorated:
    def __init__(self, function: Any) -> None:
        functools.update_wrapper(self, function, updated=())
        self._function = function

    def __get__(self, instance: Any, owner: Any = None) -> "_Decorated":
        """As a method, it owes no slope for `self`."""
        return _Decorated(self._function.__get__(instance, owner))

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if not executing_eagerly():
            if kwargs:
                raise ValueError("In a trace, give no keyword arguments")
            args = map_structure(convert_to_tensor, args)
        with GradientTape() as watcher:
            result, grad = self._function(*args, **kwargs)
        given = {id(leaf) for leaf in leaves([args, kwargs])}
        used = [v for v in watcher.watched_variables() if id(v) not in given]
        sources = [*map(convert_to_tensor, leaves(args))]
        backward = _backward(grad, len(sources), used)
        results = [*map(convert_to_tensor, leaves(result))]
        captures: Sequence[Tensor] = []
        if not executing_eagerly():
            backward, captures = _traced(backward, results)
        inputs = *results, *sources, *(v.handle for v in used), *captures
        count = len(results)
        outputs = CUSTOM.outputs(*inputs, count=count, backward=backward)
        return nested_like(result, outputs)


def _backward(grad: Function, count: int, used: list[Variable]) -> Function:
    """It gives a slope for each argument, and then for each variable."""
    takes_them = any(
        each.name == "variables" or each.kind is each.VAR_KEYWORD
        for each in inspect.signature(grad).parameters.values()
    )
    if used and not takes_them:
        raise TypeError(
            "The function uses variables, so its gradient function must "
            "take the argument `variables`"
        )

    def backward(upstream: list[Any], inputs: Any = ()) -> list[Any]:
        if used:
            of_args, of_variables = grad(*upstream, variables=used)
        else:
            of_args, of_variables = grad(*upstream), []
        if (len(leaves(of_args)), len(of_variables)) != (count, len(used)):
            raise ValueError(
                f"The gradient function must give {count} slopes for the "
                f"arguments, and {len(used)} for the variables"
            )
        slopes = [*leaves(of_args), *of_variables]
        if any(isinstance(slope, int | float) for slope in slopes):
            raise Unsupported("a Python number as a custom gradient")
        return slopes

    return backward


def _traced(
    backward: Function, results: list[Tensor]
) -> tuple[Function, Sequence[Tensor]]:
    """It may use tensors of this trace, so it must be traced with them."""
    specs = [
        TensorSpec(y.shape, y.dtype)
        if y.dtype.is_floating
        else NoneTensorSpec()
        for y in results
    ]
    try:
        traced = trace(backward, specs, lists=True)
    except Exception as error:  # It matters only if a gradient is asked for.
        return functools.partial(_fail, error), []

    def replayed(upstream: list[Any], inputs: Sequence[Tensor]) -> Any:
        captured = inputs[len(inputs) - len(traced.captures) :]
        fed = take_apart(upstream, lists=True)[1]
        slopes = traced.inline([*fed, *captured])
        return put_together(traced.output_spec, slopes)

    return replayed, traced.captures


def _fail(error: Exception, *_: Any) -> None:
    raise error
