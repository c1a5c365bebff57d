"""Layers that only apply a function, and have no weights."""

import inspect
from dataclasses import KW_ONLY, InitVar
from typing import Any

from reference_impl.failures import refuse_arguments
from reference_impl.keras import activations
from reference_impl.keras.layer import Layer
from reference_impl.keras.settings import settings
from reference_impl.keras.tensors import Tensor


class Activation(Layer):
    supports_masking = True

    def __init__(self, activation: Any, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.activation, self.built = activations.get(activation), True

    def call(self, inputs: Tensor) -> Tensor:
        return self.activation(inputs)


class ReLU(Activation):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(activations.relu, **kwargs)


class LeakyReLU(Activation):
    def __init__(self, negative_slope: float = 0.3, **kwargs: Any) -> None:
        if negative_slope < 0:
            raise ValueError("`negative_slope` cannot be negative")
        super().__init__(activations.leaky_relu, **kwargs)
        self.negative_slope = negative_slope

    def call(self, inputs: Tensor) -> Tensor:
        return self.activation(inputs, self.negative_slope)


class Softmax(Activation):
    def __init__(self, axis: int = -1, **kwargs: Any) -> None:
        super().__init__(activations.softmax, **kwargs)
        self.axis = axis

    def call(self, inputs: Tensor, mask: Tensor = None) -> Tensor:
        refuse_arguments("Softmax", mask=mask)
        return self.activation(inputs, self.axis)


@settings
class Lambda(Layer):
    """A weight that the function uses is not tracked, and so not trained."""

    function: Any
    output_shape: InitVar[Any] = None  # Not needed, since tracing finds it.
    _: KW_ONLY
    arguments: Any = None

    def __post_init__(self, output_shape: Any) -> None:
        self.arguments = self.arguments or {}

    def call(
        self, inputs: Any, mask: Any = None, training: Any = None
    ) -> Any:
        takes = inspect.signature(self.function).parameters
        offered = {"mask": mask, "training": training}
        wanted = {name: offered[name] for name in offered if name in takes}
        return self.function(inputs, **self.arguments, **wanted)
