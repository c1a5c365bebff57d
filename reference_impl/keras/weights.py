"""What a layer owns: weights, sublayers, and losses of its own.

Each list here gathers from the sublayers too. Freezing a layer only moves
its weights from one list to the other, and `fit` updates just the first.
"""

import math
from typing import Any

import reference_impl as tf
from reference_impl.failures import refuse_arguments
from reference_impl.graph.structure import leaves
from reference_impl.keras import regularizers
from reference_impl.keras.metrics import Metric
from reference_impl.keras.naming import name_scope
from reference_impl.keras.seeds import SeedGenerator
from reference_impl.keras.tensors import Tensor
from reference_impl.keras.tracking import Tracked, Tracker, unique
from reference_impl.keras.variable import Variable
from reference_impl.kernels.arrays import Array


class HasWeights(Tracker, Tracked):
    dtype: Any

    def __init__(self, name: str, trainable: bool) -> None:
        self.name, self._trainable, self.built = name, trainable, False
        self._losses: list[Tensor] = []

    def add_weight(
        self,
        shape: Any = None,
        initializer: Any = None,
        dtype: Any = None,
        *,
        trainable: bool = True,
        regularizer: Any = None,
        name: str | None = None,
        **kwargs: Any,
    ) -> Tensor:
        refuse_arguments("add_weight", **kwargs)
        if isinstance(shape, str):
            raise ValueError("The shape comes first, and not the name")
        dtype = tf.as_dtype(dtype or self.dtype)
        if initializer is None:
            initializer = "glorot_uniform" if dtype.is_floating else "zeros"
        shape = () if shape is None else shape
        with name_scope(self):
            weight = Variable(
                initializer, shape, dtype, trainable, name=name
            )
        if weight.shape != shape:
            raise ValueError(f"The first values are not of shape {shape}")
        weight.regularizer = regularizers.get(regularizer)
        weight.trainable = trainable and self.trainable
        return self._track(weight)

    @property
    def trainable(self) -> bool:
        return self._trainable

    @trainable.setter
    def trainable(self, value: bool) -> None:
        """If it is so already, nothing changes, in the sublayers either."""
        if value is self._trainable:
            return
        self._trainable = bool(value)
        for weight in self._own(Variable):
            weight.trainable = bool(value) and weight.value.trainable
        for layer in self._own(HasWeights):
            layer.trainable = value

    def _gathered(self, seeds: bool) -> list[Variable]:
        found = self._own(Variable)
        found.sort(key=lambda weight: not weight.value.trainable)
        if seeds:
            found += [each.state for each in self._own(SeedGenerator)]
        for layer in self._own(HasWeights):
            found += layer._gathered(seeds)
        return unique(found)

    @property
    def weights(self) -> list[Variable]:
        return self._gathered(seeds=False)

    @property
    def variables(self) -> list[Variable]:
        return self._gathered(seeds=True)

    @property
    def trainable_weights(self) -> list[Variable]:
        return [w for w in self.weights if w.trainable and self.trainable]

    trainable_variables = trainable_weights

    @property
    def non_trainable_weights(self) -> list[Variable]:
        is_frozen = not self.trainable
        return [w for w in self.weights if is_frozen or not w.trainable]

    @property
    def non_trainable_variables(self) -> list[Variable]:
        is_frozen = not self.trainable
        return [v for v in self.variables if is_frozen or not v.trainable]

    def get_weights(self) -> list[Array]:
        return [weight.numpy() for weight in self.weights]

    def set_weights(self, weights: list[Array]) -> None:
        if len(weights) != len(self.weights):
            have, given = len(self.weights), len(weights)
            raise ValueError(f"{self.name} has {have} weights, not {given}")
        for weight, value in zip(self.weights, weights, strict=True):
            weight.assign(value)

    def count_params(self) -> int:
        if not self.built:
            raise ValueError(f"{self.name} has no weights until it is built")
        return size_of(self.weights)

    def _descendants(self) -> list["HasWeights"]:
        """This layer and all below it. Deeper down, the last come first."""
        found, pending = [self], self._own(HasWeights)
        while pending:
            found.append(layer := pending.pop(0))
            pending[:0] = layer._own(HasWeights)[::-1]
        return unique(found)

    @property
    def metrics(self) -> list[Any]:
        inner = [m for layer in self._own(HasWeights) for m in layer.metrics]
        return self._own(Metric) + inner

    def add_loss(self, loss: Tensor) -> None:
        """A term for this pass only. The next call of the model drops it."""
        if not all(map(tf.is_tensor, leaves(loss))):
            raise ValueError("A loss must be a tensor")
        self._losses.extend(leaves(loss))

    @property
    def losses(self) -> list[Tensor]:
        added = [x for layer in self._descendants() for x in layer._losses]
        penalised = [w for w in self.trainable_weights if w.regularizer]
        return added + [weight.regularizer(weight) for weight in penalised]

    def _clear_losses(self) -> None:
        for layer in self._descendants():
            layer._losses.clear()


def size_of(weights: list[Any]) -> int:
    return sum(math.prod(weight.shape) for weight in weights)
