"""What `tf.image` takes for an image, and the sizes of its results.

An image is (height, width, channel), and a batch has one more axis in
front. What is known to be wrong at the call is a ValueError. What shows
only in a tensor's value is an InvalidArgumentError, when the op runs.
"""

from typing import Any

from reference_impl.api.arguments import ANY, require
from reference_impl.api.shapes import identity
from reference_impl.graph.convert import convert_to_tensor
from reference_impl.graph.specs import TensorSpec
from reference_impl.graph.tensor import Tensor


def as_images(value: Any, any_rank: bool = False) -> Tensor:
    images = convert_to_tensor(value)
    require(ANY, images)
    sizes = images.shape.sizes
    if sizes is None:
        return images
    if len(sizes) < 3 or (len(sizes) > 4 and not any_rank):
        raise ValueError(f"The shape {sizes} is no image, nor a batch")
    if 0 in sizes[-3:]:
        raise ValueError(f"An image of shape {sizes} has no pixels")
    return images


def as_ranked_images(value: Any) -> Tensor:
    """A tensor of unknown rank is taken to be a single image."""
    images = as_images(value)
    if not images.shape:
        images = identity(images)
        images.set_shape([None] * 3)
    return images


def same_spec(images: Tensor, *others: Tensor, **attrs: Any) -> TensorSpec:
    return TensorSpec(as_images(images).shape, images.dtype)


def resized_spec(images: Tensor, size: Any, dtype: Any = None) -> TensorSpec:
    shape = [*images.shape[:-3], *size, images.shape[-1]]
    return TensorSpec(shape, dtype or images.dtype)
