"""Random ops whose result depends on their `seed` argument alone.

They keep no stream, so an augmentation gives the same result for an element
whichever thread runs it, and whenever. A seed is two integers. The numbers
are not TensorFlow's.
"""

from typing import Any

from reference_impl.api import random
from reference_impl.api.arguments import index_tensor
from reference_impl.failures import Unsupported
from reference_impl.graph import dtypes
from reference_impl.graph.op import Op
from reference_impl.graph.tensor import Tensor
from reference_impl.kernels.arrays import Array


def _seeded_by(seed: Any, alg: Any) -> random.Draw:
    if alg != "auto_select":
        raise Unsupported("choosing the random algorithm with `alg`")
    seed = index_tensor(seed)
    return lambda op, *inputs, **attrs: _stateless(op)(
        seed, *inputs, **attrs
    )


def _stateless(op: Op) -> Op:
    """The op that draws as `op` does, from a generator made on the spot."""

    def kernel(seed: Array, *inputs: Array, **attrs: Any) -> Array:
        rng = random.RandomStream(int.from_bytes(seed.astype(">i8").data))
        return op.kernel(*inputs, rng=rng, **attrs)

    def rule(seed: Tensor, *inputs: Tensor, **attrs: Any) -> Any:
        seed.shape.merge_with([2])
        return op.rule(*inputs, rng=None, **attrs)

    return Op(f"stateless_{op.name}", kernel, rule)


def stateless_uniform(
    shape: Any,
    seed: Any,
    minval: Any = 0,
    maxval: Any = None,
    dtype: Any = dtypes.float32,
    name: str | None = None,
    alg: Any = "auto_select",
) -> Tensor:
    draw, dtype = _seeded_by(seed, alg), dtypes.as_dtype(dtype)
    if dtype.is_integer and minval is None and maxval is None:
        minval, maxval = dtype.min, dtype.max
    return random.draw_uniform(draw, shape, minval, maxval, dtype)


def stateless_normal(
    shape: Any,
    seed: Any,
    mean: Any = 0.0,
    stddev: Any = 1.0,
    dtype: Any = dtypes.float32,
    name: str | None = None,
    alg: Any = "auto_select",
) -> Tensor:
    draw = _seeded_by(seed, alg)
    return random.draw_normal(draw, shape, mean, stddev, dtype)


def split(seed: Any, num: Any = 2, alg: Any = "auto_select") -> Tensor:
    """`num` new seeds from one, a row each."""
    seed = index_tensor(seed)
    return stateless_uniform([num, 2], seed, None, None, seed.dtype, alg=alg)
