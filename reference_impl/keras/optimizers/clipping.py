"""Three ways to keep one large gradient from throwing the weights away.

Only `global_clipnorm` keeps the direction of the whole step. `clipnorm`
keeps it within each weight, and `clipvalue` does not keep it at all.

An embedding's gradient comes as slices. Keras squares or clips each slice
before those of one row are added up, and so do these functions.
"""

from typing import Any

import reference_impl as tf
from reference_impl.keras.tensors import Tensor, as_tensor


def clipped(gradients: list[Any], optimizer: Any) -> list[Any]:
    if (limit := optimizer.global_clipnorm) and limit > 0:
        together, _ = tf.clip_by_global_norm(gradients, limit)
        return [tf.convert_to_tensor(gradient) for gradient in together]
    if (limit := optimizer.clipnorm) and limit > 0:
        return [tf.clip_by_norm(gradient, limit) for gradient in gradients]
    if (limit := optimizer.clipvalue) and limit > 0:
        return [tf.clip_by_value(g, -limit, limit) for g in gradients]
    return gradients


def dense_and_squared(gradient: Any, like: Any) -> tuple[Tensor, Tensor]:
    dense = as_tensor(gradient, like.dtype)
    if not isinstance(gradient, tf.IndexedSlices):
        return dense, tf.square(dense)
    squares = gradient._with_values(tf.square(gradient.values))
    return dense, as_tensor(squares, like.dtype)
