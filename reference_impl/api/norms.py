"""The length of a tensor, and scaling it to a length.

Clipping by norm keeps a gradient's direction, which clipping each value
does not. The global norm keeps the direction of all the gradients together.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

import reference_impl as tf
from reference_impl.api.arguments import unchanged
from reference_impl.failures import Unsupported
from reference_impl.graph.indexed_slices import IndexedSlices
from reference_impl.graph.op import Op


def _floats(value: Any) -> Any:
    x = tf.convert_to_tensor(value)
    if x.dtype not in (tf.float32, tf.float64):
        raise Unsupported(f"a norm of {x.dtype.name}")
    return x


def norm(
    tensor: Any,
    ord: Any = "euclidean",
    axis: Any = None,
    keepdims: bool | None = None,
    name: str | None = None,
) -> Any:
    """With no `axis`, all the cells count as one vector."""
    if isinstance(axis, list | tuple) and len(axis) == 2:
        if ord not in ("euclidean", "fro") or axis[0] == axis[1]:
            raise Unsupported("a norm of matrices other than Frobenius's")
    elif not isinstance(axis, int | None):
        raise ValueError("`axis` is None, an integer or a pair of them")
    elif ord != "euclidean" and (isinstance(ord, str) or ord <= 0):
        raise ValueError(f"A vector has no norm of the order {ord!r}")
    x, over = _floats(tensor), (axis, bool(keepdims))
    if ord in ("euclidean", "fro", 2):
        squares = tf.reduce_sum(x * x, *over)
        # A root's slope at 0 is infinite, so 0 is kept away from it.
        least = np.finfo(x.dtype.numpy).tiny
        return tf.where(squares == 0, 0, tf.sqrt(tf.maximum(squares, least)))
    if ord == np.inf:
        return tf.reduce_max(abs(x), *over)
    if ord == 1:
        return tf.reduce_sum(abs(x), *over)
    return tf.reduce_sum(abs(x) ** ord, *over) ** (1 / ord)


def l2_loss(t: Any, name: str | None = None) -> Any:
    """Half the sum of squares, so that its gradient is `t` itself."""
    return tf.reduce_sum(tf.square(_floats(t))) / 2


def l2_normalize(
    x: Any,
    axis: Any = None,
    epsilon: float = 1e-12,
    name: str | None = None,
    dim: Any = None,
) -> Any:
    if axis is not None and dim is not None:
        raise ValueError("`dim` is the old name of `axis`. Give only one")
    x, axis = _floats(x), axis if dim is None else dim
    squares = tf.reduce_sum(tf.square(x), axis, keepdims=True)
    return x * tf.math.rsqrt(tf.maximum(squares, epsilon))


def _stored(t: Any) -> Any:
    """Of slices, just the rows. One that is listed twice counts twice."""
    return _floats(t.values if isinstance(t, IndexedSlices) else t)


def _in_form_of(t: Any, values: Any) -> Any:
    if isinstance(t, IndexedSlices):
        return t._with_values(values)
    return values


def clip_by_norm(
    t: Any, clip_norm: Any, axes: Any = None, name: str | None = None
) -> Any:
    x = _stored(t)
    limit = _limit(clip_norm, x.dtype)
    squares = tf.reduce_sum(x * x, axes, keepdims=True)
    length = tf.sqrt(tf.where(squares > 0, squares, 1))
    length = tf.where(squares > 0, length, squares)
    clipped = x * limit / tf.maximum(length, limit)
    x.shape.merge_with(clipped.shape)  # The limit must not enlarge it.
    return _in_form_of(t, clipped)


def global_norm(t_list: Any, name: str | None = None) -> Any:
    if not isinstance(t_list, Sequence) or isinstance(t_list, str):
        raise TypeError("`t_list` must be a list of tensors")
    halves = [l2_loss(_stored(t)) for t in t_list if t is not None]
    return tf.sqrt(2 * tf.reduce_sum(tf.stack(halves)))


def clip_by_global_norm(
    t_list: Any,
    clip_norm: Any,
    use_norm: Any = None,
    name: str | None = None,
) -> tuple[list[Any], Any]:
    """The clipped tensors, and the norm that they had."""
    length = global_norm(t_list) if use_norm is None else use_norm
    limit = _limit(clip_norm, length.dtype)
    scale = limit * tf.minimum(1 / length, 1 / limit)
    scale += length - length  # If the norm is infinite, all becomes NaN.
    clipped = [
        t if t is None else _in_form_of(t, _stored(t) * scale)
        for t in t_list
    ]
    return clipped, length


def _require_positive(limit: Any) -> Any:
    if not ((limit > 0) & (limit < np.inf)).all():
        raise Unsupported("a `clip_norm` that is not positive and finite")
    return limit


LIMIT = Op(
    "ClipNorm", _require_positive, unchanged, gradient=lambda up, *_: [up]
)


def _limit(clip_norm: Any, dtype: Any) -> Any:
    limit = tf.convert_to_tensor(clip_norm, dtype_hint=dtype)
    return LIMIT(tf.convert_to_tensor(tf.cast(limit, dtype)))
