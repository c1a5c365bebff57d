"""`tf.einsum`: name the axes, and sum over those that the result lacks.

`"bij,bjk->bik"` is a batch of matrix products. The gradient is one more
einsum, in which an input and the result have changed places.
"""

from collections import Counter
from typing import Any

import numpy as np

from reference_impl.api.arguments import SIGNED, invalid, operands, require
from reference_impl.api.broadcasting import unbroadcast
from reference_impl.api.creation import ones_like
from reference_impl.failures import Unsupported
from reference_impl.graph.op import Op
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels.arrays import Array

# One label for each axis. Those that `...` stands for are digits, which
# count from the right. Only they are broadcast.
Labels = tuple[str, ...]
BATCH = "9876543210"
PLANNED = 4096  # From this many cells on, a matrix product pays.


def _einsum(*arrays: Array, labels: Labels, result: str) -> Array:
    numbers = sorted(set("".join(labels))).index
    arguments: list[Any] = []
    for array, own in zip(arrays, labels, strict=True):
        arguments += [array, [*map(numbers, own)]]
    plan = len(arrays) > 1 and sum(x.size for x in arrays) > PLANNED
    return np.einsum(*arguments, [*map(numbers, result)], optimize=plan)


def _rule(*inputs: Tensor, labels: Labels, result: str) -> TensorSpec:
    require(SIGNED, *inputs)
    seen: dict[str, set[int | None]] = {}
    for x, own in zip(inputs, labels, strict=True):
        for label, length in zip(own, x.shape, strict=True):
            seen.setdefault(label, set()).add(length)
    sizes = {}
    for label, lengths in seen.items():
        fixed = lengths - ({None, 1} if label in BATCH else {None})
        if len(fixed) > 1:
            raise ValueError(f"one axis has the lengths {sorted(fixed)}")  # type: ignore[type-var]
        unfixed = None if None in lengths else 1
        sizes[label] = fixed.pop() if fixed else unfixed
    return TensorSpec([sizes[label] for label in result], inputs[0].dtype)


def _gradient(
    up: Tensor, out: Tensor, *inputs: Tensor, labels: Labels, result: str
) -> list[Tensor]:
    slopes = []
    for i, (x, own) in enumerate(zip(inputs, labels, strict=True)):
        if len(set(own)) < len(own):
            raise Unsupported("the gradient of an einsum's diagonal")
        others = [up, *inputs[:i], *inputs[i + 1 :]]
        theirs = (result, *labels[:i], *labels[i + 1 :])
        if set(own) - set("".join(theirs)):  # An axis was simply summed.
            others, theirs = [*others, ones_like(x)], (*theirs, own)
        slope = EINSUM(*others, labels=theirs, result=own)
        slopes.append(unbroadcast(slope, x))
    return slopes


EINSUM: Op = Op("Einsum", _einsum, _rule, False, _gradient, arithmetic=True)


def _spelled_out(term: str, rank: int) -> str:
    hidden = max(rank - len(term.replace("...", "")), 0)
    return term.replace("...", BATCH[len(BATCH) - hidden :], 1)


def einsum(equation: str, *inputs: Any, **kwargs: Any) -> Tensor:
    if any(isinstance(x, list | tuple | int | float) for x in inputs):
        raise AttributeError("einsum takes only operands with a `shape`")
    tensors = operands(*inputs)
    left, arrow, right = equation.replace(" ", "").partition("->")
    terms = left.split(",")
    letters = (left + right).replace("...", "").replace(",", "")
    if not all(c.isascii() and c.isalpha() for c in letters):
        raise Unsupported(f"the einsum equation {equation!r}")
    if not all(x.shape for x in tensors) or len(terms) != len(tensors):
        raise Unsupported(f"{equation!r} on inputs of these ranks")
    labels = tuple(
        _spelled_out(term, len(x.shape))
        for term, x in zip(terms, tensors, strict=True)
    )
    if [*map(len, labels)] != [len(x.shape) for x in tensors]:
        raise invalid(f"{equation!r} does not fit its inputs' ranks")
    uses = Counter("".join(labels))
    batch = "".join(label for label in BATCH if label in uses)
    if not arrow:  # The result has the labels that are used just once.
        once = [c for c in sorted(uses) if c.isalpha() and uses[c] == 1]
        right = "..." + "".join(once)
    result = right.replace("...", batch, 1)
    is_plain = set(batch) <= set(result) <= set(uses)
    if not is_plain or len(set(result)) < len(result):
        raise Unsupported(f"the result of the einsum {equation!r}")
    return EINSUM(*tensors, labels=labels, result=result)
