"""Preprocessing for numbers and images, as layers.

Inside the model it is saved with it, so serving cannot get it wrong. In a
dataset's `map` it runs beside the training, and not as part of each step.
"""

from functools import partial
from typing import Any

import numpy as np

import reference_impl as tf
from reference_impl.failures import Unsupported
from reference_impl.keras.batches import is_dataset, without_labels
from reference_impl.keras.config import Config
from reference_impl.keras.layer import Layer
from reference_impl.keras.seeds import SeedGenerator
from reference_impl.keras.serialization import serialize_keras_object
from reference_impl.keras.settings import settings
from reference_impl.keras.symbolic import KerasTensor
from reference_impl.keras.tensors import EPSILON, Shape, Tensor, as_tensor

FLIPPED_AXES = {
    "horizontal": [-2],
    "vertical": [-3],
    "horizontal_and_vertical": [-3, -2],
}


class Rescaling(Layer):
    supports_masking = _takes_any_input = True

    def __init__(self, scale: Any, offset: Any = 0.0, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.scale, self.offset = scale, offset

    def call(self, inputs: Any) -> Tensor:
        x, scale, offset = (
            as_tensor(each, self.dtype)
            for each in (inputs, self.scale, self.offset)
        )
        return x * scale + offset


class Normalization(Layer):
    """`adapt` measures each feature once. Training never changes that."""

    supports_masking = True
    mean = variance = None

    def __init__(
        self,
        axis: Any = -1,
        mean: Any = None,
        variance: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if axis not in (-1, (-1,), None, ()):
            raise Unsupported("normalising along another axis than the last")
        if (mean is None) != (variance is None):
            raise ValueError("Give both `mean` and `variance`, or neither")
        self.axis = (-1,) if axis else ()
        self._mean: Any = mean
        self._variance: Any = variance
        self._is_fixed, self._is_spent = mean is not None, False

    def __call__(self, inputs: Any, *args: Any, **kwargs: Any) -> Any:
        """Keras's is of no use outside the trace that built it."""
        is_built_here = not (self.built or tf.executing_eagerly())
        if self._is_spent or (is_built_here and not self._is_fixed):
            raise Unsupported("a Normalization that is built in a trace")
        self._is_spent = is_built_here
        if not self.built and isinstance(inputs, KerasTensor):
            self.build(inputs.shape)  # Before its shape is found by tracing.
        return super().__call__(inputs, *args, **kwargs)

    def build(self, input_shape: Shape) -> None:
        features = tuple(input_shape[-1:]) if self.axis else ()
        self._shape = (1,) * (len(input_shape) - len(features)) + features
        if not self._is_fixed:
            add = partial(self.add_weight, trainable=False)
            self._mean = add(features, "zeros", name="mean")
            self._variance = add(features, "ones", name="variance")
            self.count = add((), "zeros", "int64", name="count")
        self.finalize_state()

    def adapt(self, data: Any) -> None:
        if self._is_fixed or isinstance(data, list | tuple):
            raise Unsupported("adapting to a list, or with a given `mean`")
        if is_dataset(data):
            batches = list(without_labels(data))
            is_unbatched = len(batches[0].shape) == 1
            data = (np.stack if is_unbatched else np.concatenate)(batches)
        data = np.asarray(data)
        if not self.built:
            self.build(data.shape)
        features = data.shape[-1:] if self.axis else ()
        rows = data.reshape(-1, *features)
        self._mean.assign(rows.mean(0))
        self._variance.assign(rows.var(0))
        self.finalize_state()

    def finalize_state(self) -> None:
        """`call` uses copies, so a graph keeps those it was traced with."""
        self.mean, self.variance = (
            tf.broadcast_to(as_tensor(x, self.dtype), self._shape)
            for x in (self._mean, self._variance)
        )

    def get_config(self) -> Config:
        given = {"mean": self._mean, "variance": self._variance}
        given = given if self._is_fixed else dict.fromkeys(given)
        return super().get_config() | serialize_keras_object(given)

    def call(self, inputs: Tensor) -> Tensor:
        spread = tf.maximum(tf.sqrt(self.variance), EPSILON)
        return (tf.cast(inputs, self.dtype) - self.mean) / spread


@settings
class RandomFlip(Layer):
    """One toss for each image, which flips it along all the mode's axes."""

    _takes_any_input = True

    mode: str = "horizontal_and_vertical"
    seed: Any = None

    def __post_init__(self) -> None:
        if self.mode not in FLIPPED_AXES:
            raise Unsupported(f"the flipping mode {self.mode!r}")
        self.generator = SeedGenerator(self.seed)

    def call(self, data: Any, training: Any = True) -> Tensor:
        """Called by itself it flips, since `training` is true by default."""
        images = as_tensor(data, self.dtype)
        if len(images.shape) not in (3, 4):
            raise ValueError(f"Not an image or a batch: {images.shape}")
        if not training:
            return images
        tosses = self.generator.uniform(tf.shape(images)[:-3]) <= 0.5
        flipped = tf.reverse(images, FLIPPED_AXES[self.mode])
        return tf.where(tosses[..., None, None, None], flipped, images)
