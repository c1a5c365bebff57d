"""What every optimiser does: clip, decay, update each weight, and count.

A subclass adds `update_step`, and any state that it keeps for each weight.
That state is made on the first step, for the weights given then, so one
optimiser cannot go on to train others.
"""

import re
import warnings
from typing import Any

import reference_impl as tf
from reference_impl.failures import Unsupported
from reference_impl.graph.tape import identity
from reference_impl.keras.config import refuse_others
from reference_impl.keras.naming import auto_name, name_scope
from reference_impl.keras.optimizers.clipping import clipped
from reference_impl.keras.optimizers.schedules import LearningRateSchedule
from reference_impl.keras.tensors import Tensor
from reference_impl.keras.tracking import Tracker
from reference_impl.keras.variable import Variable


class Optimizer(Tracker):
    def __init__(
        self,
        learning_rate: Any,
        weight_decay: float | None = None,
        clipnorm: float | None = None,
        clipvalue: float | None = None,
        global_clipnorm: float | None = None,
        *,
        name: str | None = None,
        **kwargs: Any,
    ) -> None:
        if "lr" in kwargs:
            raise ValueError("The argument is called `learning_rate`")
        refuse_others(self, kwargs)
        if [clipnorm, clipvalue, global_clipnorm].count(None) < 2:
            raise ValueError("Gradients can be clipped in only one way")
        self.name, self.built = name or auto_name(type(self).__name__), False
        self.weight_decay, self.clipvalue = weight_decay, clipvalue
        self.clipnorm, self.global_clipnorm = clipnorm, global_clipnorm
        self._positions: dict[int, int] = {}
        self._is_spared: Any = lambda weight: False
        self.iterations = self._variable(0, "int64", "iteration")
        rate = learning_rate
        if isinstance(rate, float):
            rate = self._variable(rate, "float32", "learning_rate")
        elif not callable(rate):
            raise ValueError("A learning rate is a float or a schedule")
        self._learning_rate = rate

    def apply(self, grads: Any, trainable_variables: Any = None) -> None:
        if not len(grads):
            return
        weights = self._known(trainable_variables)
        given = zip(grads, weights, strict=True)
        pairs = [(g, weight) for g, weight in given if g is not None]
        if not pairs:
            raise ValueError("No weight has a gradient")
        if len(pairs) < len(grads):
            warnings.warn("Some weights have no gradient", stacklevel=2)
        gradients = clipped([g for g, _ in pairs], self)
        rate = tf.convert_to_tensor(self.learning_rate)
        for gradient, (_, weight) in zip(gradients, pairs, strict=True):
            own_rate = tf.cast(rate, weight.dtype)
            if self.weight_decay is not None and not self._is_spared(weight):
                weight.assign_sub(weight * self.weight_decay * own_rate)
            self.update_step(gradient, weight, own_rate)
        self.iterations.assign_add(1)

    def apply_gradients(self, grads_and_vars: Any) -> Variable:
        grads, weights = zip(*grads_and_vars, strict=True)
        self.apply(grads, weights)
        return self.iterations

    def update_step(
        self, gradient: Any, variable: Any, learning_rate: Any
    ) -> None:
        raise NotImplementedError

    def build(self, variables: Any) -> None:
        vars(self)["_weights"] = list(variables)
        for position, weight in enumerate(variables):
            self._positions[identity(weight.handle)] = position
        self.built = True

    def _known(self, weights: Any) -> list[Any]:
        if weights is None and not self.built:
            raise ValueError("Give the weights, or call `build` first")
        weights = (
            vars(self)["_weights"] if weights is None else list(weights)
        )
        if not self.built:
            self.build(weights)
        for weight in weights:
            self._get_variable_index(weight)
        return weights

    def _get_variable_index(self, weight: Any) -> int:
        if not tf.is_tensor(weight) or isinstance(weight, tf.Tensor):
            raise Unsupported("training anything but a variable")
        if identity(weight.handle) not in self._positions:
            raise ValueError(f"{self.name} was not built for {weight.name}")
        return self._positions[identity(weight.handle)]

    def add_variable_from_reference(
        self, reference_variable: Any, name: str | None = None
    ) -> Variable:
        """Zeros in the shape of a weight: what makes an optimiser large."""
        like = reference_variable
        path = like.path if isinstance(like, Variable) else like.name
        name = f"{re.sub('[/:]', '_', path)}_{name or 'var'}"
        return self._variable("zeros", like.dtype, name, like.shape)

    def _slots(self, weights: Any, *names: str) -> list[list[Tensor]]:
        add = self.add_variable_from_reference
        return [[add(weight, name) for name in names] for weight in weights]

    def _variable(
        self, start: Any, dtype: Any, name: str, shape: Any = None
    ) -> Any:
        with name_scope(self):
            state = Variable(start, shape, dtype, False, name=name)
        return self._track(state)

    @property
    def variables(self) -> list[Variable]:
        return self._own(Variable)

    @property
    def learning_rate(self) -> Tensor:
        rate = self._learning_rate
        if isinstance(rate, LearningRateSchedule):
            return rate(self.iterations)
        return rate() if callable(rate) else rate

    @learning_rate.setter
    def learning_rate(self, value: Any) -> None:
        """It is a variable, so a step that is already traced follows it."""
        if isinstance(self._learning_rate, LearningRateSchedule):
            raise TypeError("This optimiser's rate follows a schedule")
        if callable(value) or callable(self._learning_rate):
            raise Unsupported("replacing a learning rate with a function")
        self._learning_rate.assign(value)

    def exclude_from_weight_decay(
        self, var_list: Any = None, var_names: Any = None
    ) -> None:
        if self.built:
            raise ValueError("Exclude weights before the first step")
        self._is_spared = lambda weight: (
            any(weight is each for each in var_list or ())
            or any(re.search(name, weight.name) for name in var_names or ())
        )

    def get_config(self) -> dict[str, Any]:
        config = super().get_config()
        if isinstance(self._learning_rate, Variable):
            config["learning_rate"] = float(self.learning_rate)
        return config
